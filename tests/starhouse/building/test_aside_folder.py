"""A warehouse folder changes all at once or not at all, and only where it is Starhouse's."""

import os
from pathlib import Path

import duckdb
import pytest

from starhouse import warehouse
from starhouse.building import aside_folder
from starhouse.errors import StarhouseError
from support import write_table

RECORD = (
    "select 1 as format_version, '' as working_folder, '[s3a://b/c]' as sources, '{}' as options"
)
MODELS = {
    ("intermediate", "int_build_record"),
    ("staging", "base_reviews"),
    *(("main", name) for name in ("fct_a", "fct_b", "rpt_study")),
}


def rebuild(path, value, tables=("fct_a", "fct_b"), keep_models=False):
    with aside_folder.inside(path) as next_version:
        next_version.start(MODELS, keep_models)
        built = {f"main/{name}": f"select {value}" for name in tables}
        for name, query in (built | {"intermediate/int_build_record": RECORD}).items():
            write_table(next_version.path / name, duckdb.sql(query))
        next_version.swap_in()


def values(path):
    with warehouse.connect(warehouse.find(path)) as connection:
        names = [name for (name,) in connection.sql("show tables").fetchall()]
        return {name: connection.table(name).fetchall()[0][0] for name in names}


@pytest.fixture
def path(tmp_path):
    rebuild(tmp_path / "w [1]", 1, ["fct_a", "fct_b", "rpt_study"])
    return tmp_path / "w [1]"


def test_a_build_replaces_the_models_and_nothing_else(path):
    write_table(path / "main" / "mine", duckdb.sql("select 7"))
    notes = [path / "notes.txt", path / "main" / "notes.txt"]
    for note in notes:
        note.write_text("kept")
    rebuild(path, 2)
    assert values(path) == {"fct_a": 2, "fct_b": 2, "mine": 7}
    assert all(note.read_text() == "kept" for note in notes)
    assert not [file for file in path.rglob("*") if file.is_symlink() or file.name == ".build"]


def test_a_selection_sees_and_keeps_the_other_models(path):
    with aside_folder.inside(path) as next_version:
        next_version.start(MODELS, keep_models=True)
        assert values(next_version.path) == values(path)
        assert next_version.stored.sources == ["s3a://b/c"]
    rebuild(path, 2, ["fct_b"], keep_models=True)
    assert values(path) == {"fct_a": 1, "fct_b": 2, "rpt_study": 1}


@pytest.mark.parametrize("renames", range(9))
def test_a_kill_during_the_swap_leaves_one_whole_build(path, monkeypatch, renames):
    rename, allowed = Path.rename, iter(range(renames))

    def rename_until_killed(source, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return rename(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "rename", rename_until_killed)
        rebuild(path, 2)
    whole = {"fct_a": 2, "fct_b": 2} if renames else {"fct_a": 1, "fct_b": 1, "rpt_study": 1}
    assert values(path) == whole
    rebuild(path, 3, ["fct_b"], keep_models=True)
    assert values(path) == whole | {"fct_b": 3}


@pytest.mark.parametrize("file", ["main/fct_a/notes.txt", "staging/base_reviews/part-1.parquet"])
def test_a_strangers_file_in_a_models_place_stops_the_build(path, file):
    (path / file).parent.mkdir(parents=True, exist_ok=True)
    (path / file).write_text("mine")
    with pytest.raises(StarhouseError, match="Move them away"):
        rebuild(path, 2)
    assert (path / file).read_text() == "mine"
    assert values(path)["fct_b"] == 1


def test_a_second_build_is_refused(path):
    with aside_folder.inside(path), pytest.raises(StarhouseError, match="Another build"):
        rebuild(path, 2)


def test_a_first_build_that_fails_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), aside_folder.inside(tmp_path / "w"):
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "w").write_text("mine")
    with pytest.raises(StarhouseError, match="must be a folder"):
        rebuild(tmp_path / "w", 1)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_the_tables_stay_the_folders_owners(path):
    for each in [path, *path.rglob("*")]:
        os.chown(each, 4321, 8765)
    rebuild(path, 2)
    assert {each.stat().st_uid for each in path.glob("[!.]*/**/*")} == {4321}
