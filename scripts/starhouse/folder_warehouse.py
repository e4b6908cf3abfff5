"""Read a warehouse that Spark built, without Spark: FOLDER/<schema>/<table>/ holds its Parquet."""

import glob
import json
from pathlib import Path
from typing import Any

RECORD = "_table.json"
# A tested build, whose tables are being moved into place. An empty one stands for a removal.
ARRIVING = ".arriving"
TABLES = "[!.]*/[!.]*"


def read_record(table: Path) -> dict[str, Any]:
    """A table's `description` and `columns`, and for a view its query, as `view`."""
    return json.loads((table / RECORD).read_text(encoding="utf-8"))


def tables(folder: Path) -> list[Path]:
    """The folders of the tables and views of the last whole build, wherever a kill left them."""
    found = [*folder.glob(TABLES), *(folder / ARRIVING).glob(TABLES)]
    latest = {table.parts[-2:]: table for table in found}
    return [table for _, table in sorted(latest.items()) if (table / RECORD).is_file()]


def parts(table: Path) -> str:
    """The pattern of a table's files."""
    return f"{glob.escape(str(table.absolute()))}/*.parquet"
