from pathlib import Path

import duckdb
import pytest

from starhouse.building import plan
from starhouse.building.record import Record
from starhouse.errors import StarhouseError
from support import write_table

STORED = Record([Path("/january")], {"scale": 10, "scope": "all"})


def test_a_bare_build_repeats_the_last_with_any_new_options():
    assert plan.combine(STORED, Record([], {"scope": "study"}), replace=False) == Record(
        [Path("/january")], {"scale": 10, "scope": "study"}
    )


def test_new_data_keeps_the_options_unless_it_replaces():
    asked = Record([Path("/both")])
    assert plan.combine(STORED, asked, replace=False).options == STORED.options
    assert plan.combine(STORED, asked, replace=True) == asked
    assert plan.combine(Record([], {"as_of": "2020-01-01"}), asked, replace=False) == asked


def test_one_more_column_joins_those_remembered():
    stored = Record([Path("/january")], {"columns": {"text": "Kommentar"}})
    combined = plan.combine(stored, Record([], {"columns": {"date": "Datum"}}), replace=False)
    assert combined.options == {"columns": {"text": "Kommentar", "date": "Datum"}}


def test_the_demo_has_its_own_file_until_there_is_a_warehouse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert plan.target(None, []) == Path("demo.duckdb")
    assert plan.target(None, [Path("data")]) == Path("starhouse.duckdb")
    Path("starhouse.duckdb").touch()
    assert plan.target(None, []) == Path("starhouse.duckdb")


@pytest.mark.parametrize(
    ("text", "message"), [("{asof: 1}", "Did you mean as_of"), ("as_of=1", "YAML"), ("{", "YAML")]
)
def test_bad_vars_are_refused(text, message):
    with pytest.raises(StarhouseError, match=message):
        plan.check_names(plan.parse_vars(text), ["as_of", "scope"])


def test_spark_has_folders_of_its_own_and_is_remembered_by_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert plan.target(None, [], "spark") == Path("demo.spark")
    folder = plan.target(None, [Path("data")], "spark")
    assert plan.engine(None, folder) == "duckdb"
    write_table(folder / "main" / "fct_reviews", duckdb.sql("select 1"))
    assert plan.target(None, []) == folder == Path("starhouse.spark")
    assert plan.target_to_add_to(None, [Path("more")], None) == folder
    assert plan.engine(None, folder) == "spark"


@pytest.mark.parametrize(
    ("size", "heap"), [("1.5GiB", "1536m"), ("2 gb", "1907m"), ("900MiB", "900m")]
)
def test_memory_is_the_heap_of_sparks_driver(size, heap):
    assert plan.memory_variables(size, "spark") == {"SPARK_DRIVER_MEMORY": heap}
