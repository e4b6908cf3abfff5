"""However a build ends, the last good warehouse is whole and the next build works."""

import resource
import signal
import subprocess
import sys

import duckdb
import pytest

import released
from support import starhouse, write_json_lines


def month(folder, number, count):
    review = {"business_id": "cafe", "stars": 5, "text": "Good coffee."}
    rows = [
        review | {"review_id": f"{number}-{day}", "date": f"2024-{number:02}-{day:02}"}
        for day in range(1, count + 1)
    ]
    return write_json_lines(folder / f"month {number}.json", rows)


def heed_interrupts():
    """A shell's background job ignores them, and so would its children."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def stop_build(folder, at, how, arguments=("build",)):
    """Send a signal as soon as the build prints a word."""
    command = [sys.executable, "-u", "-m", "starhouse", *arguments, "--verbose"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, preexec_fn=heed_interrupts, **pipes) as build:
        assert any(at in line for line in build.stdout)
        build.send_signal(how)
        build.stdout.read()
    return build.returncode


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_500_000, 1_500_000))


@pytest.mark.slow
def test_the_life_of_a_small_warehouse(tmp_path):
    january, february = month(tmp_path, 1, count=1), month(tmp_path, 2, count=3)
    warehouse = tmp_path / "starhouse.duckdb"
    built = starhouse("build", january, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    good = warehouse.read_bytes()

    full = starhouse("build", cwd=tmp_path, preexec_fn=fill_the_disk)
    assert (full.returncode, "Traceback" in full.stderr) == (1, False)
    assert stop_build(tmp_path, "stg_reviews", signal.SIGINT) == 130
    for step in ["Building", "stg_reviews", "fct_reviews"]:
        assert stop_build(tmp_path, step, signal.SIGKILL) == -signal.SIGKILL
    for step in ["stg_reviews", "int_businesses"]:
        assert stop_build(tmp_path, step, signal.SIGKILL, ["add", february]) == -signal.SIGKILL
    assert warehouse.read_bytes() == good

    refused = starhouse("build", february, cwd=tmp_path)
    assert refused.returncode == 1
    assert "lacks 1 of the 1 reviews" in refused.stderr
    assert "--replace" in refused.stderr
    assert warehouse.read_bytes() == good

    with duckdb.connect(warehouse) as connection:
        connection.execute("create view mine as select review_count from fct_business_ratings")
    built = starhouse("add", february, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    with duckdb.connect(warehouse.rename(tmp_path / "renamed.duckdb")) as connection:
        assert connection.sql("from mine").fetchall() == [(4,)]
        assert connection.sql("select count(*) from fct_reviews").fetchall() == [(4,)]
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.slow
def test_a_killed_upgrade_leaves_the_old_warehouse(tmp_path):
    warehouse = released.unpack(tmp_path, "starhouse.duckdb")
    old = warehouse.read_bytes()
    for step in ["stg_reviews", "int_businesses"]:
        assert stop_build(tmp_path, step, signal.SIGKILL) == -signal.SIGKILL
    assert warehouse.read_bytes() == old
