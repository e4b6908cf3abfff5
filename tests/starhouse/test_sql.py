import json
import os
import subprocess
import sys

import duckdb
import pytest

from starhouse.cli import main
from support import starhouse


@pytest.fixture(autouse=True)
def warehouse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with duckdb.connect("starhouse.duckdb") as connection:
        connection.execute("create table t as select '=a' || chr(27) || '[2J' as text, 1.5 as n")


def test_a_table_holds_no_terminal_codes(capsys):
    assert main(["sql", "from t"]) == 0
    printed = capsys.readouterr().out
    assert "1.5" in printed
    assert "\x1b" not in printed


def test_json_and_csv(capsys):
    assert main(["sql", "from t", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"text": "=a\x1b[2J", "n": 1.5}
    assert main(["sql", "select text[:2] as text, -n as n from t", "--format", "csv"]) == 0
    assert capsys.readouterr().out == "text,n\n'=a,-1.5\n"


def test_a_reader_that_stops_early_gets_no_complaint():
    command = [sys.executable, "-m", "starhouse", "sql", "from range(100000)", "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"range\n"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["drop table t"], "read-only"),
        (["from missing"], "missing does not exist"),
        (["from t", "--warehouse", "other.duckdb"], "no warehouse at other.duckdb"),
    ],
)
def test_errors_are_short(arguments, message, capsys):
    assert main(["sql", *arguments]) == 1
    error = capsys.readouterr().err
    assert message in error
    assert len(error.splitlines()) < 8


@pytest.mark.parametrize("output", ["table", "csv", "json"])
def test_redirected_output_is_utf8_under_a_windows_code_page(output):
    arguments = ["sql", "-", "--format", output]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = starhouse(*arguments, input="select 'Łódź すし'", env=environment, encoding="utf-8")
    assert (ran.stderr, "Łódź すし" in ran.stdout) == ("", True)
