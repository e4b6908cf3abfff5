"""A file as a table: its columns, its first rows, and the SQL with which DuckDB reads it."""

import gzip
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TextIO

import duckdb

from starhouse.errors import StarhouseError
from starhouse.warehouse import OFFLINE, hide_progress, identifier, literal

# docs/getting-data-in.md states these limits.
RECORD_BYTES = 4_000_000
DOCUMENT_BYTES = 64_000_000
MOST_NESTING = 100
SAMPLE_ROWS = 20_000
SAMPLE_BYTES = 16_000_000
PIECE_PATH = "getvariable('piece_path')"  # on Spark, the piece of a file that a task reads
TOO_LONG = f"longer than {RECORD_BYTES // 1_000_000} MB"

# Where a column's value is in a row: the name that DuckDB knows it by, then any keys inside it.
Path = tuple[str, ...]
Row = dict[str, str]


@dataclass(frozen=True)
class Form:
    """How a file is saved. DuckDB reads files of one form in one scan."""

    format: str  # delimited, json_lines, json or parquet
    header: tuple[str, ...] = ()
    header_rows: int = 0
    delimiter: str = ","
    quote: str = ""
    escape: str = ""
    types: str = ""

    @property
    def row_pattern(self) -> str:
        """How a line starts if it is a row of its own."""
        return f"(?:[^\n{self.delimiter}]*[{self.delimiter}]){{{min(len(self.header[1:]), 100)}}}"


@dataclass
class Table:
    path: str
    form: Form
    columns: dict[str, Path]
    rows: list[Row]
    is_whole: bool
    longest_line: int = 0
    head_of: str | None = None  # the URI of the whole, if `path` is only its head
    # Columns that hold objects, whose keys are columns too.
    nested: set[str] = field(default_factory=set)


def open_text(path: str) -> TextIO:
    """A file that unpacking has left: UTF-8 text, which for Spark may still be gzipped."""
    opener: Any = gzip.open if path.endswith(".gz") else open
    return opener(path, "rt", encoding="utf-8-sig", errors="replace", newline="\n")


@contextmanager
def connect(name: str) -> Iterator[duckdb.DuckDBPyConnection]:
    """A database for questions about a file, whose faults become messages."""
    try:
        with duckdb.connect(config=OFFLINE | {"temp_directory": ""}) as connection:
            connection.execute("set TimeZone = 'UTC'")
            hide_progress(connection)
            yield connection
    except duckdb.Error as error:
        cause = str(error).splitlines()[0]
        raise StarhouseError(
            f"{name} is cut off or damaged ({cause}). Export it again, or leave it out."
        ) from error


def paths_sql(tables: Sequence[Table]) -> str:
    """DuckDB takes every path as a pattern, so wildcards in a real name are put in brackets."""
    patterns = (re.sub(r"([*?\[])", r"[\1]", table.path) for table in tables)
    return f"[{', '.join(map(literal, patterns))}]"


def scan_sql(form: Form, paths: str, longest_line: int = 0) -> str:
    """The call that reads files. It sets aside the rows that it cannot split, in unsplit_rows."""
    if form.format == "parquet":
        return f"read_parquet({paths}, hive_partitioning = false)"
    if form.format == "json":
        size = f"maximum_object_size = {DOCUMENT_BYTES}"
        return f"read_json_objects({paths}, hive_partitioning = false, {size})"
    # The reader can drop a line over its limit without a trace, so it gets room for the longest.
    line_bytes = RECORD_BYTES + longest_line
    options: dict[str, Any] = {
        "hive_partitioning": False,
        "auto_detect": False,
        "header": False,
        "max_line_size": line_bytes,
        "buffer_size": 2 * line_bytes,
        "store_rejects": True,
        "rejects_table": "'starhouse_unsplit_rows'",
        "rejects_scan": "'starhouse_unsplit_files'",
        "rejects_line_size_limit": RECORD_BYTES,
        "skip": form.header_rows,
        "quote": literal(form.quote),
        "escape": literal(form.escape),
    }
    if form.format == "json_lines":  # DuckDB's JSON reader would drop the content of a bad line
        options |= {"columns": "{json: 'string'}", "delim": "''", "strict_mode": False}
    else:
        columns = ", ".join(f"column_{number}: 'string'" for number in range(len(form.header)))
        options |= {"columns": f"{{{columns}}}", "delim": literal(form.delimiter)}
    return f"read_csv({paths}, {', '.join(f'{key} = {value}' for key, value in options.items())})"


def cells_sql(form: Form, scan: str, wanted: Sequence[Path]) -> str:
    """A query of each row's `file_index`, the wanted columns as the list of text `cells`, the whole
    row as `record` (null if it repeats the header), and its `fault` if it cannot be used."""
    if form.format.startswith("json"):
        pointers = ", ".join(map(_json_pointer, wanted))
        record = "cast(json as string)"
        cells = f"try(json_extract_string({record}, [{pointers}]))"
    else:
        is_parquet = form.format == "parquet"
        whole = [(name if is_parquet else f"column_{at}",) for at, name in enumerate(form.header)]
        values = ", ".join(f"coalesce({_cell(form, path)}, '')" for path in whole)
        header = literal(form.delimiter.join(form.header))
        record = f"nullif(concat_ws({literal(form.delimiter)}, {values}), {header})"
        cells = f"[{', '.join(_cell(form, path) for path in wanted)}]"
    deep = literal(rf"([\[{{][^\]}}]*){{{MOST_NESTING + 2}}}")
    return f"""select
        file_index,
        record,
        cells,
        case
            when cells is null then 'cut off, or not valid JSON'
            when strlen(record) > {RECORD_BYTES} then '{TOO_LONG}'
            when not {form.format.startswith("json")} then null
            when not (contains(record, ']') or contains(record, '}}}}')) then null
            when regexp_matches(record, {deep})
                then 'nested more than {MOST_NESTING} deep'
        end as fault
    from (select file_index, {record} as record, {cells} as cells from {scan} as input_row)"""


def _json_pointer(path: Path) -> str:
    return literal("".join("/" + key.replace("~", "~0").replace("/", "~1") for key in path))


def _cell(form: Form, path: Path) -> str:
    """Parquet's lists and structs become JSON. Some writers store text as bytes."""
    cell = ".".join(["input_row", *map(identifier, path)])
    if form.format != "parquet":
        return cell
    return f"""case
        when regexp_matches(typeof({cell}), '^(STRUCT|MAP)|\\]$')
            then cast(to_json({cell}) as string)
        when typeof({cell}) = 'BLOB' then decode(cast({cell} as blob), 'replace')
        else cast({cell} as string)
    end"""
