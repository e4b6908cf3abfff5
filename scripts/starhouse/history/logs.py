"""Hand a build the logs of earlier ones: what they reported, and which reviews were removed."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from starhouse import warehouse
from starhouse.history import format_1, kept_rows
from starhouse.history.comparing import Comparison

REPORTED = ("rpt_builds", "fct_reported_ratings")
REMOVED = "int_reviews__removed"
NEWLY_REMOVED = """
select
    review_id, business_id, user_id, reviewed_at, stars, text, owner_reply, extra_columns,
    timestamp '{now}' as removed_at,
    files.origin,
    files.source
from {reviews} as reviews
left join (values {files}) as files (file_number, origin, source) using (file_number)
where row_id in (select row_id from gone where {is_removed})
"""
STILL_REMOVED = """
select earlier.* from stored.intermediate.int_reviews__removed as earlier
anti join {reviews} as loaded using (review_id, reviewed_at)
where {is_kept}
"""


def write_reported(
    connection: duckdb.DuckDBPyConnection, folder: Path, format_1_built_at: datetime | None
) -> dict[str, str]:
    """The Parquet file of each log that is stored, by its model's name."""
    paths = {}
    for name in REPORTED:
        needed = "fct_business_ratings" if format_1_built_at else name
        if warehouse.columns(connection, f"stored.main.{needed}"):
            query = format_1.LOGS[name] if format_1_built_at else f"from stored.main.{name}"
            paths[name] = str(folder / f"{name}.parquet")
            kept_rows.write(connection, query.format(built_at=format_1_built_at), paths[name])
    return paths


def write_removed(
    comparison: Comparison, folder: Path, dropped: Sequence[str] | None
) -> dict[str, str]:
    """Less the reviews that are back. A drop adds none, and forgets those of the `dropped`."""
    connection, parts = comparison.connection, []
    if warehouse.columns(connection, f"stored.intermediate.{REMOVED}"):
        texts = ", ".join(warehouse.literal(each) for each in ["", *(dropped or ())])
        is_kept = f"(earlier.origin in ({texts}) or earlier.source in ({texts})) is not true"
        parts.append(STILL_REMOVED.format(reviews=comparison.new_reviews, is_kept=is_kept))
    if dropped is None and comparison.files:
        files = (
            f"({number}, {warehouse.literal(file.origin)}, {warehouse.literal(file.source)})"
            for number, file in comparison.files.items()
        )
        parts.append(
            NEWLY_REMOVED.format(
                now=datetime.now(UTC).replace(tzinfo=None, microsecond=0),
                reviews=comparison.old_reviews,
                files=", ".join(files),
                is_removed=comparison.is_removed,
            )
        )
    if not parts:
        return {}
    path = str(folder / f"{REMOVED}.parquet")
    kept_rows.write(connection, " union all by name ".join(f"({part})" for part in parts), path)
    return {REMOVED: path}
