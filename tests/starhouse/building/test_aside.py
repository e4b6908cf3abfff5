"""Building aside keeps what the user made, and keeps others out meanwhile."""

import os
import resource
import stat
import subprocess
import sys

import duckdb
import pytest

from starhouse.building import aside
from starhouse.errors import StarhouseError

MODELS = {("main", "fct_reviews"), ("intermediate", "int_build_record")}
BUILD = """
create schema if not exists intermediate;
create table intermediate.int_build_record as
    select 2 as format_version, '/data' as working_folder, '["in"]' as sources, '{{}}' as options;
create table fct_reviews as select {stars} as stars;
"""
USERS_OWN = """
create schema mine;
create type mood as enum ('calm');
create sequence ids;
create table mine.notes (id integer primary key default nextval('ids'), mood mood);
insert into mine.notes (mood) values ('calm');
create macro twice(x) as 2 * x;
create view doubled as select twice(stars) from fct_reviews;
comment on table mine.notes is 'kept';
"""


def rebuild(path, stars):
    with aside.beside(path) as next_version:
        next_version.start(MODELS, keep_models=False)
        with duckdb.connect(next_version.path) as connection:
            connection.execute(BUILD.format(stars=stars))
        next_version.swap_in()


def in_another_process(path, code, **options):
    script = f"import duckdb, os, sys; path = sys.argv[1]; {code}"
    return subprocess.Popen([sys.executable, "-c", script, path], text=True, **options)


@pytest.fixture
def path(tmp_path):
    rebuild(tmp_path / "w.duckdb", stars=1)
    return tmp_path / "w.duckdb"


def test_everything_the_user_made_survives(path):
    with duckdb.connect(path) as connection:
        connection.execute(USERS_OWN)
    path.chmod(0o600)
    rebuild(path, stars=4)
    with duckdb.connect(path) as connection:
        assert connection.sql("from doubled").fetchall() == [(8,)]
        connection.execute("insert into mine.notes (mood) values ('calm')")
        assert connection.sql("from mine.notes").fetchall() == [(1, "calm"), (2, "calm")]
        with pytest.raises(duckdb.ConstraintException):
            connection.execute("insert into mine.notes values (1, 'calm')")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(path.parent.iterdir()) == [path]


def test_a_table_that_is_only_in_the_log_survives(path):
    crash = "c = duckdb.connect(path); c.execute('create table late as select 7'); os._exit(0)"
    in_another_process(path, crash).wait()
    assert path.with_suffix(".duckdb.wal").exists()
    rebuild(path, stars=2)
    with duckdb.connect(path) as connection:
        assert connection.sql("from late").fetchall() == [(7,)]


def test_a_build_that_cannot_be_written_out_is_not_swapped_in(path):
    good = path.read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(StarhouseError, match="File too large"), aside.beside(path) as next_version:
        with duckdb.connect(next_version.path) as connection:
            connection.execute("pragma disable_checkpoint_on_shutdown;" + BUILD.format(stars=2))
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
        try:
            next_version.swap_in()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_bytes() == good


def test_a_strangers_table_with_a_marts_name_is_not_replaced(tmp_path):
    with duckdb.connect(tmp_path / "own.duckdb") as connection:
        connection.execute("create table fct_reviews as select 'mine'")
    with pytest.raises(StarhouseError, match="not a Starhouse warehouse"):
        rebuild(tmp_path / "own.duckdb", stars=2)


def test_a_warehouse_named_after_a_schema_is_refused(tmp_path):
    with pytest.raises(StarhouseError, match="another name"):
        rebuild(tmp_path / "intermediate.duckdb", stars=2)


def test_a_newer_format_is_refused(path):
    with duckdb.connect(path) as connection:
        connection.execute("update intermediate.int_build_record set format_version = 99")
    with pytest.raises(StarhouseError, match="newer Starhouse"):
        rebuild(path, stars=2)


def test_a_second_build_is_refused(path):
    with aside.beside(path), pytest.raises(StarhouseError, match="Another build"):
        rebuild(path, stars=2)


def test_a_reader_does_not_stand_in_the_way(path):
    hold = (
        "c = duckdb.connect(path, read_only=True); print(flush=True); sys.stdin.read(); "
        "print(c.sql('from fct_reviews').fetchall())"
    )
    with (
        in_another_process(path, hold, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader,
        duckdb.connect(path, read_only=True),
    ):
        reader.stdout.readline()
        rebuild(path, stars=2)
        assert reader.communicate()[0].strip() == "[(1,)]"
    with duckdb.connect(path) as connection:
        assert connection.sql("from fct_reviews").fetchall() == [(2,)]


def test_a_damaged_warehouse_is_not_said_to_be_open(path):
    content = path.read_bytes()
    path.write_bytes(content[:12288] + bytes(reversed(content[12288:])))
    with pytest.raises(StarhouseError, match="cannot be opened") as refusal:
        rebuild(path, stars=2)
    assert "block" in str(refusal.value)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can refresh another's private file")
def test_a_warehouse_stays_its_owners(path):
    os.chown(path, 4321, 8765)
    path.chmod(0o600)
    rebuild(path, stars=2)
    assert (path.stat().st_uid, path.stat().st_gid) == (4321, 8765)


def test_a_write_that_slips_in_during_the_build_is_not_lost(path):
    with pytest.raises(StarhouseError, match="changed"), aside.beside(path) as next_version:
        path.read_bytes()  # closing it drops this process's lock
        assert in_another_process(path, "duckdb.connect(path).sql('create schema a')").wait() == 0
        next_version.swap_in()


def test_a_writer_in_this_process_is_refused(path):
    with duckdb.connect(path), pytest.raises(StarhouseError, match="open in another program"):
        rebuild(path, stars=2)


def test_a_writer_is_refused(path):
    hold = "c = duckdb.connect(path); print(flush=True); sys.stdin.read()"
    with in_another_process(path, hold, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with pytest.raises(StarhouseError, match="open in another program"):
            rebuild(path, stars=2)


def test_during_a_build_others_can_read_but_not_write(path):
    with duckdb.connect(path) as connection:
        connection.execute(USERS_OWN)
    with aside.beside(path) as next_version:
        next_version.start(MODELS, keep_models=False)
        assert in_another_process(path, "duckdb.connect(path, read_only=True)").wait() == 0
        assert in_another_process(path, "duckdb.connect(path)").wait() == 1
