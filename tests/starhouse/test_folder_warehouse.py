"""Each command gives the same from a folder of Parquet as from the file, and needs no Spark."""

import os
import subprocess
import sys

import duckdb
import pytest

from starhouse.cli import main
from support import write_table

STORED = """
select
    table_schema, table_name, any_value(table_comment),
    map(list(column_name), list(column_comment))
from information_schema.tables join information_schema.columns using (table_schema, table_name)
where table_schema = 'main' or table_name like 'int%model'
group by all
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory, demo_warehouse):
    path = tmp_path_factory.mktemp("folder") / "region=it's [1]"
    with duckdb.connect() as connection:
        connection.execute(f"attach '{demo_warehouse}' as demo (read_only); use demo")
        for schema, name, *descriptions in connection.sql(STORED).fetchall():
            write_table(path / schema / name, connection.table(f"{schema}.{name}"), *descriptions)
    return path


def without_spark(*arguments, **options):
    code = "import sys; sys.modules['pyspark'] = None; import starhouse.__main__"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    environment = os.environ | {"PATH": "", "JAVA_HOME": ""}
    return subprocess.run(command, capture_output=True, text=True, env=environment, **options)


def test_sql_explain_and_predict_agree(folder, demo_warehouse, demo, capsys):
    [(business,)] = demo.sql("select max(business_id) from fct_business_ratings").fetchall()
    for command, *arguments in [
        ("sql", "--format", "json", "from fct_reviews order by review_id limit 5"),
        ("explain", "--json", "--", business),
        ("predict", "--json", "Cold fries and a rude waiter."),
    ]:
        assert main([command, "--warehouse", str(demo_warehouse), *arguments]) == 0
        found = without_spark(command, "--warehouse", folder, *arguments)
        assert found.stdout == capsys.readouterr().out != "", found.stderr


@pytest.mark.parametrize(
    "command", [["report"], ["export", "--format", "csv", "--tables=dim_businesses,rpt_hypotheses"]]
)
def test_report_and_export_agree(folder, demo_warehouse, tmp_path, command):
    written = []
    for output, source in [(tmp_path / "a", folder), (tmp_path / "b", demo_warehouse)]:
        assert main([*command, str(output), "--warehouse", str(source)]) == 0
        files = [file for file in output.rglob("*") if file.is_file()]
        written.append({file.relative_to(output): file.read_bytes() for file in files})
    assert len(written[0]) > 2
    assert written[0] == written[1]


def test_the_digest_agrees(folder, demo_warehouse, tmp_path):
    pages = [tmp_path / "a.html", tmp_path / "b.html"]
    for page, source in zip(pages, [folder, demo_warehouse], strict=True):
        assert main(["digest", str(page), "--for", "zeppelin", "--warehouse", str(source)]) == 0
    assert pages[0].read_bytes() == pages[1].read_bytes()


@pytest.mark.parametrize("query", ["drop view fct_reviews", "create table mine as select 1"])
def test_sql_is_read_only(folder, query, capsys):
    assert main(["sql", query, "--warehouse", str(folder)]) == 1
    assert "read-only" in capsys.readouterr().err


def test_any_other_folder_is_no_warehouse(tmp_path, capsys):
    assert main(["sql", "select 1", "--warehouse", str(tmp_path)]) == 1
    assert "no warehouse at" in capsys.readouterr().err


def test_building_without_the_extra_says_what_to_install(tmp_path):
    built = without_spark("build", "--engine", "spark", cwd=tmp_path)
    assert built.returncode == 1
    assert "pip install '.[spark]'" in built.stderr
    assert "Traceback" not in built.stderr
    assert not list(tmp_path.iterdir())
