"""Compare the reviews that were stored with those just loaded, by their content as well as ids."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

import duckdb

from starhouse import warehouse
from starhouse.history import kept_rows
from starhouse.history.files import StoredFile

# The row that stands for each review. Its business_key is as written, whatever it is linked to.
REVIEWS = """(
    select
        base.rowid as row_id,
        base.* replace (
            coalesce(changed.review_key, base.review_key) as review_key,
            coalesce(changed.review_id, base.review_id) as review_id,
            coalesce(changed.business_id, base.business_id) as business_id
        )
    from {database}.staging.base_reviews as base
    left join {database}.staging.base_reviews__deduplicated as changed
        on base.rowid = changed.row_id
    where base.outcome = 'loaded' and changed.is_duplicate is not true
)"""
REVIEWS_OF_FORMAT_1 = """(
    select review_key as row_id, *, null::string as source, null::string as relative_date
    from stored.staging.base_reviews
    where outcome = 'loaded'
)"""
FEATURES = """
create temp table {name} as
select
    row_id, file_number, review_key, business_key, user_key, stars,
    if(source is null, null, hash(lower(source))) as source,
    if(relative_date is null, reviewed_at, null) as moment,
    if(text is null, null, hash(text)) as words,
    regexp_full_match(review_id, '[^0-9]{{0,8}}[0-9]{{1,6}}') as may_count_rows
from {reviews}
"""
# Most reviews are as they were, and only the others go through the rules.
UNMATCHED = """
create temp table {name} as
from {one} as one
anti join {other} as other
    on one.review_key = other.review_key and hash({content}) = hash({others_content})
"""
CONTENT = ("business_key", "source", "user_key", "moment", "stars", "words")
PAIRS = """
create or replace temp table pairs as
with olds as (
    select *, row_number() over (partition by {keys} order by row_id) as place from gone
    where {among}
),

news as (select *, row_number() over (partition by {keys} order by row_id) as place from came)

select
    old.row_id as old_id,
    new.row_id as new_id,
    old.file_number,
    old.stars is distinct from new.stars or old.words is distinct from new.words
    or old.moment != new.moment as is_edited,
    (old.words is not null and new.words is null)
    or (old.stars is not null and new.stars is null) as is_emptied
from olds as old
inner join news as new on old.place = new.place and {same_keys}
where {condition};

delete from gone where row_id in (select old_id from pairs);
delete from came where row_id in (select new_id from pairs)
"""
# Ids that count rows come again each month, so an id needs something else to agree as well.
ID_IS_BORNE_OUT = """
coalesce(old.source = new.source, true) and (
    old.words = new.words
    or (old.business_key = new.business_key or not old.may_count_rows) and (
        old.user_key = new.user_key
        or not coalesce(old.user_key != new.user_key and old.words != new.words, false)
        and (old.moment = new.moment or not old.may_count_rows)
    )
)
"""
DELETED = """
review_key in (
    select review_key from new.staging.base_reviews where reject_reason = 'marked as deleted'
)
"""
OVERRULED = """
new.staging.base_reviews__deduplicated as duplicates
inner join new.staging.base_reviews as rows on duplicates.row_id = rows.rowid
inner join new_reviews as kept on duplicates.review_key = kept.review_key
where
    duplicates.is_duplicate
    and rows.file_number in ({new_files})
    and kept.file_number not in ({new_files})
    and (rows.stars != kept.stars or rows.text is not null and hash(rows.text) != kept.words)
"""
BUSINESSES = """
select
    count(*),
    count(*) filter (
        (old.name is not null and new.name is null)
        or (coalesce(old.address, old.city) is not null and coalesce(new.address, new.city) is null)
        or (len(old.categories) > 0 and coalesce(len(new.categories), 0) = 0)
    )
from stored.staging.stg_businesses as old
left join new.staging.base_businesses__links as links on old.business_key = links.written_key
left join new.staging.stg_businesses as new
    on coalesce(links.business_key, old.business_key) = new.business_key
where
    old.business_key in (select business_key from stored.staging.base_businesses)
    or old.business_key in (select business_key from new_reviews)
"""
USERS = """
select count(*), count(*) filter (user_key not in (
    select user_key from new.staging.base_users where outcome = 'loaded'
))
from (select distinct user_key from stored.staging.base_users where outcome = 'loaded')
"""


@dataclass(frozen=True)
class Rule:
    """A stored review and a loaded one are the same if they agree in the keys, pair by pair."""

    keys: Sequence[str]
    among: str = "true"
    condition: str = "true"
    may_edit: bool = True


@dataclass(frozen=True)
class Changes:
    new: int
    edited: int = 0
    removed: int = 0
    stored: int = 0
    # Of those removed, the reviews that no row marks as deleted.
    lacking: int = 0
    # Of those edited, the reviews that lost their text or their stars with their file.
    emptied: int = 0
    # The rows of new files that differ from a stored version, and gave way to it.
    overruled: int = 0


class Comparison:
    """The connection has the warehouse attached as `stored`, and its next version as `new`."""

    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        stored: Sequence[StoredFile],
        listed: list[dict[str, Any]],
    ) -> None:
        self.connection = connection
        table = "stored.staging.base_reviews"
        is_format_1 = "file_key" not in warehouse.columns(connection, table)
        self.old_reviews = REVIEWS_OF_FORMAT_1 if is_format_1 else REVIEWS.format(database="stored")
        self.new_reviews = REVIEWS.format(database="new")
        by_key = {file.file_key: file for file in stored}
        keys = kept_rows.file_keys(connection, table, stored)
        self.files = {number: by_key[key] for number, key in keys.items() if key in by_key}
        self._present = {row["file_key"] for row in listed if row["entity"]}
        new_files = (row["file_number"] for row in listed if row["file_key"] not in by_key)
        self._new_files = ", ".join(map(str, [0, *new_files]))
        self._origins = {row["origin"] for row in listed}
        self.is_whole = all(file.file_key in self._present for file in stored if file.entity)
        present = [n for n, file in self.files.items() if file.file_key in self._present]
        self._went_with_its_file = f"not {_of_files(present)}"
        # The stored reviews that were removed, as a condition on the table `gone`.
        self.is_removed = f"({self._went_with_its_file} or {DELETED})"

    @staticmethod
    def is_possible(connection: duckdb.DuckDBPyConnection) -> bool:
        """A run of plain dbt may have stopped before it had loaded anything."""
        tables = ("base_reviews", "base_businesses", "base_users", "stg_businesses")
        return all(warehouse.columns(connection, f"stored.staging.{table}") for table in tables)

    def reviews(self) -> Changes:
        run = self.connection.execute
        run(FEATURES.format(name="old_reviews", reviews=self.old_reviews))
        run(FEATURES.format(name="new_reviews", reviews=self.new_reviews))
        sides = {"content": _of("one", CONTENT), "others_content": _of("other", CONTENT)}
        run(UNMATCHED.format(name="gone", one="old_reviews", other="new_reviews", **sides))
        run(UNMATCHED.format(name="came", one="new_reviews", other="old_reviews", **sides))
        edited = emptied = 0
        for rule in self._rules():
            run(_pairs(rule))
            edited += self._count("pairs where is_edited") if rule.may_edit else 0
            emptied += self._count(f"pairs where is_emptied and {self._went_with_its_file}")
        # A review whose file is still there gave way to another version, or is read otherwise.
        superseded = min(self._count(f"gone where not {self.is_removed}"), self._count("came"))
        return Changes(
            stored=self._count("old_reviews"),
            new=self._count("came") - superseded,
            edited=edited + superseded,
            removed=self._count(f"gone where {self.is_removed}"),
            lacking=self._count(f"gone where {self._went_with_its_file} and not {DELETED}"),
            emptied=emptied,
            overruled=self._count(OVERRULED.format(new_files=self._new_files)),
        )

    def businesses(self) -> tuple[int, int]:
        """How many were described, and how many of them lose their name, place or categories."""
        return self.connection.sql(BUSINESSES).fetchall()[0]

    def users(self) -> tuple[int, int]:
        """How many were listed, and how many of them no longer are."""
        return self.connection.sql(USERS).fetchall()[0]

    def _rules(self) -> list[Rule]:
        """0.1.0 cleaned texts and made ids otherwise, so its reviews are known by less."""
        old = {n: file for n, file in self.files.items() if file.is_from_format_1}
        replaced = [n for n, file in old.items() if file.file_key not in self._present]
        read_again = [n for n in replaced if not self._origins.isdisjoint(_way_to(old[n]))]
        occasion = ("moment", "stars", "words is null")
        return [
            Rule(CONTENT),
            Rule(CONTENT[2:], among="user_key is not null and words is not null"),
            Rule(("business_key", *occasion), among=_of_files(replaced), may_edit=False),
            Rule(occasion, among=_of_files(read_again), may_edit=False),
            Rule(("review_key",), condition=ID_IS_BORNE_OUT),
            Rule(CONTENT[:4], among="user_key is not null and moment is not null"),
        ]

    def _count(self, rows: str) -> int:
        return self.connection.sql(f"select count(*) from {rows}").fetchall()[0][0]


def _pairs(rule: Rule) -> str:
    same = (f"(old.{key}) is not distinct from (new.{key})" for key in rule.keys)
    return PAIRS.format(
        keys=", ".join(rule.keys),
        same_keys=" and ".join(same),
        among=rule.among,
        condition=rule.condition,
    )


def _way_to(file: StoredFile) -> list[str]:
    """Format 1 does not say where an archive's path ends and its member's begins."""
    return [file.origin, *map(str, PurePath(file.origin).parents)]


def _of(table: str, columns: Sequence[str]) -> str:
    return ", ".join(f"{table}.{column}" for column in columns)


def _of_files(numbers: Collection[int]) -> str:
    return f"(file_number in ({', '.join(map(str, [0, *numbers]))}))"
