"""The command on a local Spark. It builds only the first models, to be quick."""

import gzip
import os

import pytest

from support import starhouse

pytestmark = pytest.mark.spark

SELECT = ("--select", "+int_build_record")
HEADER = "business,date,stars\n"


def test_a_folder_is_built_refreshed_and_kept(tmp_path):
    data, folder = tmp_path / "a.csv.gz", tmp_path / "w"

    def build(rows, *arguments):
        data.write_bytes(gzip.compress((HEADER + rows).encode()))
        return starhouse("build", *arguments, "--warehouse", folder, *SELECT)

    def stars():
        query = "select stars from staging.base_reviews order by stars"
        return starhouse("sql", query, "--format", "csv", "--warehouse", folder).stdout.split()[1:]

    # The warehouse lies among the data, and is not read as part of it.
    built = build("A,2024-01-01,10\n", tmp_path, "--engine", "spark", "--scale", 10)
    assert built.returncode == 0, built.stderr
    assert stars() == ["5.0"]

    refreshed = build("A,2024-01-01,10\nA,2024-01-02,1\n")
    assert refreshed.returncode == 0, refreshed.stderr
    assert stars() == ["1.0", "5.0"]

    assert "--date-order day" in build("A,01/02/2024,1\n").stderr
    assert stars() == ["1.0", "5.0"]


def test_added_rows_keep_their_places_in_a_folder(tmp_path):
    def add(name, rows, *arguments):
        (tmp_path / name).write_text(HEADER + rows)
        added = starhouse("add", name, *arguments, "--select", "rpt_rejected_rows", cwd=tmp_path)
        assert added.returncode == 0, added.stderr
        (tmp_path / name).unlink()
        return added.stdout

    add("b.csv", "A,2024-01-01,5\nA,1,2,3\nA,someday,4\nA,2024-01-02,3\n", "--engine", "spark")
    query = "select file, position from rpt_rejected_rows order by all"
    rejected = starhouse("sql", query, "--format", "csv", cwd=tmp_path).stdout
    assert rejected.split()[1:] == ["b.csv,3", "b.csv,4"]
    assert "1 new, 0 edited, 0 removed" in add("a.csv", "A,2024-01-02,3\nA,2024-02-01,1\n")
    assert starhouse("sql", query, "--format", "csv", cwd=tmp_path).stdout == rejected


def test_without_java_the_message_says_what_to_install(tmp_path):
    environment = os.environ | {"PATH": "", "JAVA_HOME": ""}
    built = starhouse("build", "--engine", "spark", cwd=tmp_path, env=environment)
    assert built.returncode == 1
    assert built.stderr.splitlines()[-1].startswith("starhouse: Spark needs Java 17")
    assert not list(tmp_path.iterdir())
