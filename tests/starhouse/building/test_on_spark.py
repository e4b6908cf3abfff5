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

    assert "Add --date-order" in build("A,01/02/2024,1\n").stderr
    assert stars() == ["1.0", "5.0"]


def test_without_java_the_message_says_what_to_install(tmp_path):
    environment = os.environ | {"PATH": "", "JAVA_HOME": ""}
    built = starhouse("build", "--engine", "spark", cwd=tmp_path, env=environment)
    assert built.returncode == 1
    assert built.stderr.splitlines()[-1].startswith("starhouse: Spark needs Java 17")
    assert not list(tmp_path.iterdir())
