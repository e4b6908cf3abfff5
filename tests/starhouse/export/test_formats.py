"""Each format is read back by a reader other than its writer."""

import csv
from datetime import date, datetime, time

import duckdb
import openpyxl
import pyarrow.parquet
import pytest
from python_calamine import CalamineWorkbook

from starhouse.cli import INTERRUPTED, main
from starhouse.export import excel

HOSTILE = [
    "=1+1",
    "+1",
    "-id",
    "@SUM(A1)",
    "  =1",
    "\t=1",
    "'quoted",
    "{=1+1}",
    "<r><t>markup</r>",
    "https://example.org",
    'a,"b"\nc',
    "007",
    "é ☃",
]


def export(warehouse, folder, *arguments):
    return main(["export", str(folder), "--warehouse", str(warehouse), *arguments])


def marts(connection):
    names = [name for (name,) in connection.sql("show tables").fetchall()]
    assert {"fct_reviews", "dim_businesses"} < set(names)
    return {name: connection.table(name) for name in names}


def unordered(rows):
    return sorted(map(tuple, rows), key=repr)


def from_csv(cell, kind):
    if cell == "":
        return None
    parsers = {
        "VARCHAR": lambda text: text.removeprefix("'"),
        "BOOLEAN": {"true": True, "false": False}.get,
        "DOUBLE": float,
        "INTEGER": int,
        "BIGINT": int,
        "DATE": date.fromisoformat,
        "TIMESTAMP": datetime.fromisoformat,
    }
    return parsers[str(kind)](cell)


def as_excel_holds(value):
    """Excel has 15 digits, one kind of number and one kind of date."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(f"{value:.15g}")
    if type(value) is date:
        return datetime(value.year, value.month, value.day)
    return None if value == "" else value


@pytest.fixture
def hostile(tmp_path):
    path = tmp_path / "hostile.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute("create table dim_texts as select unnest(?) as text, -1 as n", [HOSTILE])
    return path


def test_parquet_equals_the_marts(demo_warehouse, demo, tmp_path):
    assert export(demo_warehouse, tmp_path) == 0
    for name, table in marts(demo).items():
        read = pyarrow.parquet.read_table(tmp_path / f"{name}.parquet")
        assert read.column_names == table.columns
        assert unordered(row.values() for row in read.to_pylist()) == unordered(table.fetchall())


def test_csv_equals_the_marts(demo_warehouse, demo, tmp_path):
    assert export(demo_warehouse, tmp_path, "--format", "csv") == 0
    for name, table in marts(demo).items():
        with (tmp_path / f"{name}.csv").open(encoding="utf-8", newline="") as file:
            header, *rows = csv.reader(file)
        assert header == table.columns
        read = (map(from_csv, row, table.types) for row in rows)
        stored = ([None if cell == "" else cell for cell in row] for row in table.fetchall())
        assert unordered(read) == unordered(stored)


def test_excel_equals_the_marts(demo_warehouse, demo, tmp_path):
    assert export(demo_warehouse, tmp_path, "--format", "xlsx") == 0
    for name, table in marts(demo).items():
        workbook = CalamineWorkbook.from_path(tmp_path / f"{name}.xlsx")
        header, *rows = workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()
        assert header == table.columns
        stored = table.fetchall()
        assert unordered(map(as_excel_holds, row) for row in rows) == unordered(
            map(as_excel_holds, row) for row in stored
        )


@pytest.mark.hyper
def test_hyper_equals_the_marts_and_has_their_keys(demo_warehouse, demo, tmp_path):
    import tableauhyperapi as hyper

    def plain(value):
        if isinstance(value, hyper.Timestamp):
            return value.to_datetime()
        return value.to_date() if isinstance(value, hyper.Date) else value

    assert export(demo_warehouse, tmp_path, "--format", "hyper") == 0
    assert [path.name for path in tmp_path.glob("[!.]*")] == ["starhouse.hyper"]
    silent = hyper.Telemetry.DO_NOT_SEND_USAGE_DATA_TO_TABLEAU
    with (
        hyper.HyperProcess(silent, parameters={"log_config": ""}) as process,
        hyper.Connection(process.endpoint, tmp_path / "starhouse.hyper") as extract,
    ):
        for name, table in marts(demo).items():
            read = extract.execute_list_query(f"select * from {name}")
            assert unordered(map(plain, row) for row in read) == unordered(table.fetchall())
        keys = extract.execute_list_query(
            "select relname, contype from pg_constraint join pg_class on conrelid = pg_class.oid"
        )
    assert ["dim_businesses", "p"] in keys
    assert ["fct_business_ratings", "f"] in keys


@pytest.mark.hyper
def test_hyper_takes_every_type_of_a_users_own_table(tmp_path):
    import tableauhyperapi as hyper

    cells = {
        "sum(2 ** 0)::hugeint + 9007199254740992": 9007199254740993,
        "(10 ** 30)::hugeint": pytest.approx(1e30),
        "-7::tinyint": -7,
        "200::utinyint": 200,
        "4000000000::uinteger": 4_000_000_000,
        "1.5::float": 1.5,
        "1.25::decimal(38, 2)": 1.25,
        "[1, 2]": "[1, 2]",
        "'a'::enum('a', 'b')": "a",
        "'{}'::json": "{}",
        "interval 1 day": "1 day",
        "'ab'::blob": b"ab",
        "time '10:00'": time(10),
        "timestamp_ns '2020-01-02'": hyper.Timestamp(2020, 1, 2),
    }
    columns = ", ".join(f"{cell} as c{number}" for number, cell in enumerate(cells))
    with duckdb.connect(tmp_path / "own.duckdb") as connection:
        connection.execute(f"create table dim_own as select {columns}, now() as zoned")
    assert export(tmp_path / "own.duckdb", tmp_path, "--format", "hyper") == 0
    silent = hyper.Telemetry.DO_NOT_SEND_USAGE_DATA_TO_TABLEAU
    with (
        hyper.HyperProcess(silent, parameters={"log_config": ""}) as process,
        hyper.Connection(process.endpoint, tmp_path / "starhouse.hyper") as extract,
    ):
        [row] = extract.execute_list_query("select * from dim_own")
    assert row[:-1] == list(cells.values())


def test_parquet_keeps_a_large_sum_exact(tmp_path):
    with duckdb.connect(tmp_path / "own.duckdb") as connection:
        connection.execute("create table dim_own as select sum(9007199254740993) as total")
    assert export(tmp_path / "own.duckdb", tmp_path) == 0
    read = pyarrow.parquet.read_table(tmp_path / "dim_own.parquet")
    assert read.to_pylist() == [{"total": 9007199254740993}]


def test_excels_limit_counts_an_emoji_twice(tmp_path, capsys):
    texts = ["😀" * 20_000, "." + "😀" * 16_383, "é" * 32_767, "-." * 8 + "😀" * 16_376]
    with duckdb.connect(tmp_path / "own.duckdb") as connection:
        connection.execute("create table dim_own as select unnest(?) as text", [texts])
    assert export(tmp_path / "own.duckdb", tmp_path, "--format", "xlsx") == 0
    _, *cells = openpyxl.load_workbook(tmp_path / "dim_own.xlsx").active.values
    assert cells == [
        (text.encode("utf-16-le")[: 2 * 32_767].decode("utf-16-le", "ignore"),) for text in texts
    ]
    assert "2 texts cut" in capsys.readouterr().out


def test_the_dictionary_describes_every_column(demo_warehouse, demo, tmp_path):
    assert export(demo_warehouse, tmp_path) == 0
    rows = pyarrow.parquet.read_table(tmp_path / "data_dictionary.parquet").to_pylist()
    entries = {(row["table_name"], row["column_name"]): row for row in rows}
    assert set(entries) == {
        (name, column) for name, table in marts(demo).items() for column in table.columns
    }
    assert [key for key, row in entries.items() if not row["description"]] == []
    assert all(row["table_description"] for row in rows)
    assert entries["fct_reviews", "review_id"]["key"] == "primary key"
    assert entries["fct_reviews", "business_id"]["key"] == "refers to dim_businesses"


def test_no_csv_text_starts_a_formula(hostile, tmp_path):
    assert export(hostile, tmp_path / "out", "--format", "csv") == 0
    with (tmp_path / "out" / "dim_texts.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert not any(row["text"].lstrip().startswith(("=", "+", "-", "@")) for row in rows)
    assert [row["text"].removeprefix("'") for row in rows] == HOSTILE
    assert {row["n"] for row in rows} == {"-1"}


def test_excel_text_stays_text(hostile, tmp_path):
    assert export(hostile, tmp_path / "out", "--format", "xlsx") == 0
    cells = openpyxl.load_workbook(tmp_path / "out" / "dim_texts.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [
        (text, "s", None) for text in HOSTILE
    ]


def test_excel_loses_no_type_of_a_users_own_table(tmp_path):
    cells = {
        "1.5::decimal(4, 2)": 1.5,
        "7::hugeint": 7,
        "'-inf'::double": "-inf",
        "true": True,
        "[1, 2]": "[1, 2]",
        "time '10:00'": "10:00:00",
        "date '1900-03-01'": datetime(1900, 3, 1),
        "date '1850-01-01'": "1850-01-01",
        "timestamp '2020-01-01 01:02:03.5'": datetime(2020, 1, 1, 1, 2, 3, 500_000),
        "null::date": None,
    }
    with duckdb.connect(tmp_path / "own.duckdb") as connection:
        connection.execute(f"create table dim_own as select {', '.join(cells)}")
        connection.execute("create table dim_empty as select 1 as n where false")
    assert export(tmp_path / "own.duckdb", tmp_path, "--format", "xlsx") == 0
    _, row = openpyxl.load_workbook(tmp_path / "dim_own.xlsx").active.values
    assert row == tuple(cells.values())
    assert list(openpyxl.load_workbook(tmp_path / "dim_empty.xlsx").active.values) == [("n",)]


def test_excel_export_can_be_interrupted(hostile, tmp_path, monkeypatch):
    def interrupted(self, count):
        raise KeyboardInterrupt
        yield

    monkeypatch.setattr(excel.Rows, "_next", interrupted)
    assert export(hostile, tmp_path / "out", "--format", "xlsx") == INTERRUPTED
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("batch_rows", [2, 5, 11, 100])
def test_excel_says_where_its_limits_were_met(hostile, tmp_path, monkeypatch, capsys, batch_rows):
    monkeypatch.setattr(excel, "BATCH_ROWS", batch_rows)
    monkeypatch.setattr(excel, "SHEET_ROWS", 5)
    monkeypatch.setattr(excel, "CELL_CHARACTERS", 18)
    assert export(hostile, tmp_path / "out", "--format", "xlsx") == 0
    sheets = openpyxl.load_workbook(tmp_path / "out" / "dim_texts.xlsx").worksheets
    assert [sheet.max_row - 1 for sheet in sheets] == [5, 5, 3]
    assert [cell.value for sheet in sheets for cell in sheet["A"][1:]] == [t[:18] for t in HOSTILE]
    assert {(sheet.freeze_panes, sheet["A1"].font.b) for sheet in sheets} == {("A2", True)}
    printed = capsys.readouterr().out
    assert "dim_texts is too long for one sheet, and continues over 3" in printed
    assert "dim_texts has 1 texts cut" in printed


def test_tables_chooses_and_a_wrong_name_is_refused(demo_warehouse, tmp_path, capsys):
    assert export(demo_warehouse, tmp_path, "--tables", "dim_user") == 1
    assert "Did you mean dim_users?" in capsys.readouterr().err
    assert export(demo_warehouse, tmp_path, "--tables", "DIM_USERS,dim_businesses") == 0
    written = {path.stem for path in tmp_path.glob("*.parquet")}
    assert written == {"dim_users", "dim_businesses", "data_dictionary"}
