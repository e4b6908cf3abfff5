"""Replacing a table loses nothing: neither the old table on a failure, nor anyone else's files."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from dbt_common.exceptions import DbtRuntimeError

from dbt.adapters.sparkfolder.folder import Folder, write_record
from starhouse.folder_warehouse import read_record


def store(folder, name, description):
    with folder.replacing(folder.path / "main" / name) as new:
        write_record(new, {"description": description})


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "warehouse")
    store(folder, "ours", "old")
    return folder


def test_a_table_is_replaced_only_by_a_whole_one(folder):
    [table] = folder.tables()
    with pytest.raises(ZeroDivisionError), folder.replacing(table) as new:
        write_record(new, {"description": "half"})
        raise ZeroDivisionError
    assert read_record(table) == {"description": "old"}

    store(folder, "ours", "new")
    assert read_record(table) == {"description": "new"}
    assert list(table.parent.iterdir()) == [table]


@pytest.mark.parametrize("file", ["ours/notes.txt", "theirs/part-0.parquet"])
def test_files_of_others_are_never_replaced(folder, file):
    path = folder.path / "main" / file
    path.parent.mkdir(exist_ok=True)
    path.write_text("mine")
    with pytest.raises(DbtRuntimeError, match="dbt did not write"):
        store(folder, path.parent.name, "new")
    assert path.read_text() == "mine"


def test_one_run_writes_at_a_time(folder):
    with pytest.raises(DbtRuntimeError, match="Another run"):
        store(Folder(folder.path), "ours", "new")


def test_the_threads_of_one_run_write_side_by_side(folder):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: store(folder, f"table_{number}", ""), range(400)))
    assert len(folder.tables()) == 401


def test_a_file_is_no_warehouse(tmp_path):
    (tmp_path / "built.duckdb").write_text("kept")
    with pytest.raises(DbtRuntimeError, match="is a file"):
        store(Folder(tmp_path / "built.duckdb"), "ours", "new")
