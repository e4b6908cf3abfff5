"""Excel: a workbook for each table, continued on a new sheet whenever one is full."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyRelation
from rustpy_xlsxwriter import Format, write_worksheets

from starhouse.errors import StarhouseError
from starhouse.warehouse import BATCH_ROWS, identifier

SHEET_ROWS = 1_048_575  # below the header
CELL_CHARACTERS = 32_767  # in UTF-16, where an emoji counts as two
SHEET_NAME_CHARACTERS = 31
DAY_ZERO = "date '1899-12-30'"
# Excel has no dates before 1900, takes that for a leap year, and ends with 9999.
CALENDAR = "between date '1900-03-01' and date '9999-12-31'"


def fitted(text: str) -> str:
    """The SQL for as much of a text as a cell holds."""
    # A dot for each character, after a dash if it takes two units.
    units = rf"regexp_replace({text}, '[\x00-\x{{ffff}}]', '.', 'g')"
    units = f"regexp_replace({units}, '[^.]', '-.', 'g')"
    count = f"length(replace(left({units}, {CELL_CHARACTERS}), '-', ''))"
    return (
        f"case when strlen({text}) > {CELL_CHARACTERS} then left({text}, {count}) else {text} end"
    )


class Workbook:
    """The writer leaves a cell blank if it does not know its type, so SQL converts every column."""

    def __init__(self, table: DuckDBPyRelation) -> None:
        self._table = table
        self._formats: dict[str, Format] = {}
        self._texts: list[str] = []
        self._cells = [self._convert(field) for field in table.limit(0).to_arrow_table().schema]
        too_long = [f"count_if({fitted(text)} <> {text})" for text in self._texts]
        totals = f"count(*), coalesce({' + '.join(too_long) or 0}, 0)"
        [(rows, self.cut_cells)] = table.aggregate(totals).fetchall()
        self.sheet_count = max(1, -(-rows // SHEET_ROWS))

    def save(self, path: Path) -> None:
        names = self._table.columns
        cells = map("{} as {}".format, self._cells, map(identifier, names))
        rows = Rows(self._table.project(", ".join(cells)).to_arrow_reader(BATCH_ROWS))
        suffixes = ["", *(f" {number}" for number in range(2, self.sheet_count + 1))]
        titles = [path.stem[: SHEET_NAME_CHARACTERS - len(end)] + end for end in suffixes]
        write_worksheets(
            [(title, rows.take(SHEET_ROWS)) for title in titles],
            str(path),
            bold_headers=True,
            freeze_panes={"general": {"row": 1}},
            column_widths={"general": [max(len(name) + 2, 19) for name in names]},
            column_formats={"general": self._formats},
            inf_value="inf",
        )

    def _convert(self, field: pa.Field) -> str:
        """The SQL that makes a column true or false, a number, or text."""
        column, kind = identifier(field.name), field.type
        if pa.types.is_boolean(kind):
            return column
        if pa.types.is_integer(kind) or pa.types.is_floating(kind) or pa.types.is_decimal(kind):
            return f"cast({column} as double)"
        is_day, is_moment = pa.types.is_date(kind), pa.types.is_timestamp(kind)
        if (is_day or is_moment) and self._holds(f"cast({column} as date) {CALENDAR}"):
            layout = "yyyy-mm-dd" + " hh:mm:ss" * is_moment
            self._formats[field.name] = Format().set_num_format(layout)
            return f"(epoch(cast({column} as timestamp)) - epoch({DAY_ZERO})) / 86400"
        self._texts.append(f"cast({column} as string)")
        return fitted(self._texts[-1])

    def _holds(self, condition: str) -> bool:
        return not self._table.filter(f"not {condition}").project("true").limit(1).fetchall()


class Rows:
    """A stream of rows, to be read in consecutive parts."""

    def __init__(self, reader: pa.RecordBatchReader) -> None:
        self._schema, self._batches = reader.schema, filter(len, reader)
        self._left_over: pa.RecordBatch | None = None

    def take(self, count: int) -> pa.RecordBatchReader:
        return pa.RecordBatchReader.from_batches(self._schema, self._next(count))

    def _next(self, count: int) -> Iterator[pa.RecordBatch]:
        while count > 0 and (batch := self._left_over or next(self._batches, None)):
            yield batch[:count]
            self._left_over, count = batch[count:], count - len(batch)


def write(tables: Mapping[str, DuckDBPyRelation], folder: Path) -> list[str]:
    notes = []
    for name, table in tables.items():
        workbook = Workbook(table)
        try:
            workbook.save(folder / f"{name}.xlsx")
        except BaseException as error:
            # The writer wraps an interrupt in an error, and meets a full disk with a Rust panic.
            if "KeyboardInterrupt" in repr(error):
                raise KeyboardInterrupt from error
            cause = str(error).partition("\n")[0]
            raise StarhouseError(f"{name}.xlsx could not be written: {cause}") from error
        if (sheets := workbook.sheet_count) > 1:
            notes.append(f"{name} is too long for one sheet, and continues over {sheets}.")
        if workbook.cut_cells:
            notes.append(
                f"{name} has {workbook.cut_cells:,} texts cut to Excel's limit of "
                f"{CELL_CHARACTERS:,} characters. The other formats keep them whole."
            )
    return notes
