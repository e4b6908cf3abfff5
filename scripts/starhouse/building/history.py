"""Stop a build that would silently erase stored reviews."""

from pathlib import Path

from starhouse import warehouse
from starhouse.errors import StarhouseError

COUNTS = """
select count(*), count(*) filter (loaded.review_key is null)
from (select review_key from {stored} where outcome = 'loaded') as stored
left join (select review_key from staging.base_reviews where outcome = 'loaded') as loaded
    using (review_key)
"""


def tolerated(stored: int) -> int:
    """Review sites remove a few reviews between exports: 2%, or in a small set up to a tenth."""
    return max(stored // 50, min(stored // 10, 10))


def count_dropped(stored_path: Path, new_path: Path) -> int:
    """How many stored reviews the new build lacks. Many is an error."""
    with warehouse.connect(new_path) as connection:
        if stored_path.is_dir():
            reviews = warehouse.parquet(stored_path / "staging" / "base_reviews")
        else:
            connection.execute(f"attach {warehouse.literal(stored_path)} as stored (read_only)")
            reviews = "stored.staging.base_reviews"
        [(stored, dropped)] = connection.sql(COUNTS.format(stored=reviews)).fetchall()
    if dropped > tolerated(stored):
        raise StarhouseError(
            f"This input lacks {dropped:,} of the {stored:,} reviews in {stored_path.name}, which "
            "is unchanged. To keep them, give the earlier files and the new ones together. "
            "To drop them, add --replace."
        )
    return dropped
