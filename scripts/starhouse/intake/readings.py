"""The survey as the table staging.input_files, from which staging's macros write their SQL."""

import dataclasses
import itertools
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from starhouse.intake import dates, inference, tables, vocabulary
from starhouse.intake.describing import InputFile
from starhouse.intake.grouping import Group
from starhouse.intake.matching import Matching
from starhouse.intake.nesting import PARENT
from starhouse.intake.surveying import Survey
from starhouse.intake.values import Values

COLUMN = pa.struct(
    {
        "number": pa.int32(),
        "name": pa.string(),
        "read_as": pa.string(),
        "is_unread_prose": pa.bool_(),
    }
)
SCHEMA = pa.schema(
    {
        "file_number": pa.int32(),
        "file": pa.string(),
        "origin": pa.string(),
        "path": pa.string(),
        "entity": pa.string(),
        "layout": pa.string(),
        "note": pa.string(),
        "is_demo": pa.bool_(),
        "header_rows": pa.int32(),
        "row_pattern": pa.string(),
        "header": pa.list_(COLUMN),
        "reading": pa.string(),
    }
)


def as_table(found: Survey, engine: str, is_demo: bool) -> pa.Table:
    """Files that are read alike share a reading, which stands with the first of them."""
    readings: dict[int, str] = {}
    columns: dict[int, list[dict[str, Any]]] = {}
    for group in found.groups:
        if match := group.match:
            described = list(_columns(match))
            columns |= {file.number: described for file in group.files}
            for batch in _batches(group, found):
                readings[batch[0].file.number] = json.dumps(_reading(group, match, batch, engine))
    rows = [
        _row(file)
        | {
            "is_demo": is_demo,
            "header": columns.get(file.number, []),
            "reading": readings.get(file.number),
        }
        for file in found.files
    ]
    return pa.Table.from_pylist(rows, SCHEMA)


def _row(file: InputFile) -> dict[str, Any]:
    return {
        "file_number": file.number,
        "file": file.name,
        "origin": str(file.origin),
        "path": file.table and file.table.path,
        "entity": file.entity,
        "layout": file.layout.name if file.entity else None,
        "note": "; ".join(file.notes if file.entity else file.notes[-1:]) or None,
        "header_rows": file.table.form.header_rows if file.table else 0,
        "row_pattern": file.table and file.table.form.row_pattern,
    }


def _columns(match: Matching) -> Iterator[dict[str, Any]]:
    read_as = {column: field for field, columns in match.found.items() for column in columns}
    prose = inference.unread_prose(match) if match.entity == "reviews" else []
    for number, column in enumerate(match.columns, start=1):
        yield {
            "number": number,
            "name": column.name,
            "read_as": read_as.get(column),
            "is_unread_prose": column in prose,
        }


def _batches(group: Group, found: Survey) -> list[list[Values]]:
    batches = defaultdict(list)
    for file, table in zip(group.files, group.tables, strict=True):
        each = found.values[file.number]
        settings = each.date_order, each.scale, each.scale_of_source, each.rewritten_ratings
        batches[table.form, file.options.collected, repr(settings)].append(each)
    return list(batches.values())


def _reading(group: Group, match: Matching, batch: list[Values], engine: str) -> dict[str, Any]:
    """On Spark, a reading is run on one piece of one of its files at a time."""
    first = batch[0]
    alike = [each.file.table for each in batch if each.file.table]
    fields = {field: [each.name for each in found] for field, found in match.found.items() if found}
    kept = itertools.chain(
        *fields.values(), group.extras, group.business_extras, group.deleted_marks
    )
    cell = {name: place for place, name in enumerate(dict.fromkeys(kept), start=1)}
    paths = tables.PIECE_PATH if engine == "spark" else tables.paths_sql(alike)
    scan = tables.scan_sql(alike[0].form, paths, max(table.longest_line for table in alike))
    return {
        "form": dataclasses.asdict(alike[0].form),
        "paths": [table.head_of or table.path for table in alike],
        "file_numbers": [each.file.number for each in batch],
        "businesses": [(match.entity == "reviews" and each.file.business) or "" for each in batch],
        "query": tables.cells_sql(alike[0].form, scan, [group.paths[name] for name in cell]),
        "deleted_marks": [cell[name] for name in group.deleted_marks],
        "cell_count": len(cell),
        "fields": {field: [cell[name] for name in names] for field, names in fields.items()},
        "extras": {
            "extra_columns": [[name, cell[name]] for name in group.extras],
            "business_extra_columns": [
                [name.removeprefix(f"{PARENT}."), cell[name]] for name in group.business_extras
            ],
        },
        "constants": {
            "site": match.entity == "reviews" and first.file.layout.site,
            "has_ids": match.entity == "businesses"
            and (match["business_id"] or match["resource_name"])
            and "true",
        },
        "collected": match.entity == "reviews" and first.file.options.collected,
        "scale": f"{first.scale:g}",
        "scale_of_source": first.scale_of_source,
        "ratings": first.rewritten_ratings,
        "days": {written: day for each in batch for written, day in each.rewritten_days().items()},
        "patterns": {"standard": dates.STANDARD, "clock": dates.CLOCK},
        "sets_rows_aside": alike[0].form.format in ("delimited", "json_lines"),
        "row_pattern": alike[0].form.row_pattern,
        "too_long": tables.TOO_LONG,
        "words": vocabulary.for_staging(),
    }
