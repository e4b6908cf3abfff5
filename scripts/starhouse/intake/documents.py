"""Describe a JSON or Parquet file. Reviews nested in JSON are first written out, one to a line."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from starhouse.errors import StarhouseError
from starhouse.intake import layouts, nesting, tables
from starhouse.intake.nesting import Route
from starhouse.intake.tables import Form, Row, Table
from starhouse.intake.vocabulary import plain
from starhouse.warehouse import rows as stream

SAMPLE_RECORDS = 3000  # Python parses these. DuckDB finds the keys of the rest.
DUMP_RECORDS = 300  # enough where the source is known
MOST_INNER_KEYS = 100


def describe_json(
    name: str, path: str, lines: list[str] | None, rows: int, new_path: Callable[[], Path]
) -> Table:
    """`lines` are the first of a file of JSON lines. Anything else is an array or a document."""
    table = Table(path, Form("json" if lines is None else "json_lines"), {}, [], is_whole=False)
    first = lines if lines is not None else list(itertools.islice(_texts(name, table), rows + 1))
    parsed = list(map(_parsed, first[:rows]))
    pages = [record for record in parsed if isinstance(record, list)]
    records = [record for record in itertools.chain(parsed, *pages) if isinstance(record, dict)]
    if lines and not records:
        raise StarhouseError(f"{name} is cut off, or is not valid JSON. Export it again.")
    if (route := nesting.route_to_rows(records)) or (pages and records):
        texts = first if lines is None and len(first) <= rows else _texts(name, table)
        copy = new_path()
        with copy.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{line}\n" for text in texts for line in _unnested(name, text, route))
        with copy.open(encoding="utf-8") as file:
            first = list(itertools.islice(file, rows + 1))
        records = [record for record in map(_parsed, first[:rows]) if isinstance(record, dict)]
        table = Table(str(copy), Form("json_lines"), {}, [], is_whole=False)
    table.is_whole = len(first) <= rows and Path(table.path).stat().st_size < tables.SAMPLE_BYTES
    layout = layouts.fitting_layout(set(map(plain, records[0]))) if records else None
    is_known = layout and layout.is_dump and not table.is_whole
    add_records(table, records[:DUMP_RECORDS] if is_known else records)
    return table


def find_text(path: str, keys: list[str]) -> str | None:
    """The first text that lies under these keys, anywhere in a small document."""
    pending = [_parsed(text) for text in _document(path)]
    for value in pending:
        found = value
        for key in keys:
            found = found.get(key) if isinstance(found, dict) else None
        if isinstance(found, str):
            return found
        if isinstance(value, (dict, list)):
            pending += value.values() if isinstance(value, dict) else value
    return None


def add_later_keys(name: str, table: Table, is_dump: bool) -> None:
    """Exports leave out empty keys, so the first reply or text may come at any point."""
    is_spread = bool(table.head_of) and not is_dump
    paths = tables.PIECE_PATH if is_spread else tables.paths_sql([table])
    scan = tables.scan_sql(table.form, paths, table.longest_line)
    if is_dump:  # whose first records show all of its keys
        scan = f"(from {scan} limit {tables.SAMPLE_ROWS})"
    query = f"""select min(cast(json as string)) as example, count(*) from {scan}
        where json_valid(json) and strlen(json) <= {tables.RECORD_BYTES}
        group by json_keys(json), if(not {is_dump}, json_keys(json, '$.*'), null)
        order by count(*) desc, example limit 1000"""
    if is_spread:
        from starhouse.spark_intake import remote

        examples: list[Any] = [row for _, row in remote.tally([table], query)]
    else:
        with tables.connect(name) as connection:
            examples = connection.sql(query).fetchall()
    records = (_parsed(text) for text, _ in examples)
    add_records(table, [record for record in records if isinstance(record, dict)])


def describe_parquet(name: str, path: str, rows: int) -> Table:
    table = Table(path, Form("parquet"), {}, [], is_whole=False)
    scan = tables.scan_sql(table.form, tables.paths_sql([table]))
    with tables.connect(name) as connection:
        empty = connection.sql(f"from {scan} limit 0")
        table.form = Form("parquet", tuple(empty.columns), types=str(empty.types))
        pending: list[tuple[Route, Any]] = [
            ((column,), kind) for column, kind in zip(empty.columns, empty.types, strict=True)
        ]
        for keys, kind in pending:
            table.columns[".".join(keys)] = keys
            if kind.id == "struct":
                table.nested.add(".".join(keys))
                pending += [((*keys, key), inner) for key, inner in kind.children]
        query = tables.cells_sql(table.form, scan, list(table.columns.values()))
        found = connection.sql(f"select cells from ({query}) limit {rows + 1}").fetchall()
    table.rows = [
        {name: cell for name, cell in zip(table.columns, cells, strict=True) if cell is not None}
        for (cells,) in found
    ]
    table.is_whole = len(found) <= rows
    return table


def add_records(table: Table, records: Iterable[dict[str, Any]]) -> None:
    def add(row: Row, keys: Route, value: Any) -> None:
        name = ".".join(keys)
        table.columns.setdefault(name, keys)
        if isinstance(value, dict) and len(keys) < 5:
            table.nested.add(name)
            for key, inner in itertools.islice(value.items(), MOST_INNER_KEYS):
                add(row, (*keys, key), inner)
        elif keys[-1] == "coordinates" and isinstance(value, list):  # as in GeoJSON
            for place, inner in enumerate(value[:2]):
                add(row, (*keys, str(place)), inner)
        elif value is not None:
            row[name] = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    for record in records:
        table.rows.append({})
        for key, value in record.items():
            add(table.rows[-1], (key,), value)


def _texts(name: str, table: Table) -> Iterator[str]:
    """Each record of a file, unparsed."""
    if table.form.format == "json_lines":
        with tables.open_text(table.path) as file:
            yield from (line.rstrip("\r\n") for line in file)
    elif Path(table.path).stat().st_size < tables.RECORD_BYTES and (whole := _document(table.path)):
        yield from whole
    else:
        with tables.connect(name) as connection:
            scan = tables.scan_sql(table.form, tables.paths_sql([table]))
            yield from (text for (text,) in stream(connection.sql(f"select json from {scan}")))


def _document(path: str) -> list[str]:
    """A small file's text, if it is one object. Many pages are read sooner without DuckDB."""
    with tables.open_text(path) as file:
        text = file.read(tables.RECORD_BYTES)
    return [text] if isinstance(_parsed(text), dict) else []


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _unnested(name: str, text: str, route: Route) -> Iterator[str]:
    if (record := _parsed(text)) is None:
        if text.lstrip().startswith(("{", "[")):  # it may hold any number of reviews
            start = " ".join(text[:60].split())
            raise StarhouseError(
                f"{name} has a line that is cut off, or is not valid JSON: {start}"
            )
        yield " ".join(text.splitlines())  # staging rejects it
    yield from (json.dumps(row, ensure_ascii=False) for row in nesting.rows(record, route, {}))
