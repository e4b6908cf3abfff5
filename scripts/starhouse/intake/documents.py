"""Describe a JSON or Parquet file. Reviews nested in JSON are first written out, one to a line."""

import itertools
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from starhouse.errors import StarhouseError
from starhouse.intake import tables
from starhouse.intake.tables import Form, Row, Table
from starhouse.intake.vocabulary import senses
from starhouse.warehouse import rows as stream

PARENT = "parent"  # the key under which a nested review has the fields of what it was in
ANY_KEY = "*"  # a step into each value of an object, as in {"Elm Cafe": [...], "Oak Cafe": [...]}
SAMPLE_RECORDS = 3000  # Python parses these. DuckDB finds the keys of the rest.
MOST_DEPTH = 12
MOST_INNER_KEYS = 100
LONGEST_PARENT_VALUE = 1000

Route = tuple[str, ...]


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
    if (route := _route_to_rows(records)) or (pages and records):
        texts = first if lines is None and len(first) <= rows else _texts(name, table)
        copy = new_path()
        with copy.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{line}\n" for text in texts for line in _unnested(text, route))
        with copy.open(encoding="utf-8") as file:
            first = list(itertools.islice(file, rows + 1))
        records = [record for record in map(_parsed, first[:rows]) if isinstance(record, dict)]
        table = Table(str(copy), Form("json_lines"), {}, [], is_whole=False)
    table.is_whole = len(first) <= rows and Path(table.path).stat().st_size < tables.SAMPLE_BYTES
    add_records(table, records)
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
        pending = [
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


def _route_to_rows(records: list[dict[str, Any]]) -> Route:
    """The keys that lead to the objects most like reviews. Empty if the records are the rows."""
    sizes: Counter[Route] = Counter()
    keys: dict[Route, set[str]] = {}

    def visit(value: Any, route: Route, is_item: bool) -> None:
        if len(route) > MOST_DEPTH:
            return
        if isinstance(value, list):
            for item in value[:200]:
                visit(item, route, is_item=not isinstance(item, list))
        elif isinstance(value, dict):
            if is_item:
                sizes[route] += 1
                keys.setdefault(route, set()).update(_names(value))
            is_map = _is_map(value)
            for key, inner in itertools.islice(value.items(), 200):
                visit(inner, (*route, ANY_KEY if is_map else key), is_item=is_map)

    for record in records[:200]:
        visit(record, (), is_item=True)

    def likeness(route: Route) -> tuple[bool, bool, int, int]:
        """A business may have a date, a rating and a description too, but not a list of reviews."""
        meanings = {sense for key in keys[route] for word in senses(key) for sense in word}
        parts = len(meanings & {"date", "stars"}) + bool(meanings & {"text", "review"})
        is_named = any(_says(key, "review") for key in route[-2:])
        return (
            parts > 1 and is_named,
            parts > 1,
            parts,
            sizes[route] if route else len(records) ** 2,
        )

    if not sizes:
        return ()
    best = max(sizes, key=likeness)
    if likeness(best)[1]:
        return best
    # An envelope around some other list, such as of businesses, has few keys and one record.
    lists = [
        route
        for route in sizes
        if len(route) == 1 and route[0] in ("data", "items", "records", "results")
    ]
    return max(lists, key=sizes.__getitem__, default=()) if len(records) == 1 else ()


def _names(item: dict[str, Any], depth: int = 3) -> Iterator[str]:
    """The keys of an object's own values, which leaves out its lists."""
    for key, value in item.items():
        if isinstance(value, dict) and depth and not _is_map(item):
            yield from (f"{key} {name}" for name in _names(value, depth - 1))
        elif not isinstance(value, (dict, list)):
            yield key


def _is_map(value: dict[str, Any]) -> bool:
    """Whether an object's keys are names or ids: few are known, and all hold the like."""
    return (
        all(isinstance(inner, (dict, list)) for inner in value.values())
        and len(value) > 1
        and len({type(inner) for inner in value.values()}) == 1
        and sum(_is_field(key) for key in itertools.islice(value, 20)) * 2 < min(len(value), 20)
    )


def _is_field(key: str) -> bool:
    return key.replace("_", "").isalpha() and all(senses(key))


def _unnested(text: str, route: Route) -> Iterator[str]:
    record = _parsed(text)
    if record is None:  # staging rejects it
        yield " ".join(text.splitlines())
        return
    for item, parent in _items(record, route, {}):
        yield json.dumps(item | {PARENT: parent} if parent else item, ensure_ascii=False)


def _items(value: Any, route: Route, parent: dict[str, Any]) -> Iterator[tuple[dict, dict]]:
    if isinstance(value, list):
        for item in value:
            yield from _items(item, route, parent)
    elif isinstance(value, dict) and not route:
        yield value, parent
    elif isinstance(value, dict) and route[0] == ANY_KEY:
        for key, inner in value.items():
            is_row = isinstance(inner, dict) and len(route) == 1
            yield from _items(inner, route[1:], parent if is_row else parent | {"name": key})
    elif isinstance(value, dict):
        own = {
            key: inner
            for key, inner in value.items()
            if key != route[0] and len(str(inner)) <= LONGEST_PARENT_VALUE
        }
        if not any(_says(key, "name", "title", "business", "branch", "address") for key in own):
            # The envelope of an API's answer says nothing of a business.
            own = {key: inner for key, inner in own.items() if _says(key, "collected")}
        yield from _items(value.get(route[0]), route[1:], parent | own)


def _says(key: str, *meanings: str) -> bool:
    return any(not word.isdisjoint(meanings) for word in senses(key))
