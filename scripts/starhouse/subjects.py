"""Find the business, brand or other group that a user means."""

from dataclasses import dataclass
from typing import Any

import duckdb

from starhouse.errors import StarhouseError
from starhouse.matching import name_patterns, plain, plain_sql
from starhouse.terminal import printable
from starhouse.warehouse import literal, select

Row = dict[str, Any]

MOST_LISTED = 10
BY_ID = 1
OWN_OR_ALL = """
    select * from dim_businesses semi join fct_business_ratings using (business_id)
    qualify is_own or not bool_or(is_own) over ()
"""
CANDIDATES = """
    select
        'business' as kind,
        business_id as key,
        business_id as id,
        businesses.name,
        businesses.display_name,
        coalesce(ratings.review_count, 0) as review_count
    from dim_businesses as businesses
    left join fct_business_ratings as ratings using (business_id)
    union all
    select
        group_kind,
        group_name,
        group_kind || ':' || group_name,
        group_name,
        group_name,
        review_count
    from fct_group_ratings
"""


@dataclass(frozen=True)
class Subject:
    """`kind` and `key` are the marts' `subject_kind` and `subject`.

    Both are empty for the user's businesses taken together, where they make no one brand.
    """

    kind: str
    key: str
    name: str

    @property
    def business_ids(self) -> str:
        """The query for the ids of its businesses."""
        if not self.kind:
            return f"select business_id from ({OWN_OR_ALL})"
        if self.kind == "business":
            return f"select {literal(self.key)} as business_id"
        return (
            "select business_id from dim_group_members "
            f"where group_kind = {literal(self.kind)} and group_name = {literal(self.key)}"
        )


def default_subject(connection: duckdb.DuckDBPyConnection) -> Subject:
    """The user's own businesses, else all there are: as one business or brand, if they are one."""
    [(count, business_id, name, brands, is_own)] = connection.sql(
        "select count(*), min(business_id), min(display_name), list(distinct brand), "
        f"bool_or(is_own) from ({OWN_OR_ALL})"
    ).fetchall()
    if count == 1:
        return Subject("business", business_id, name)
    if count and len(brands) == 1 and brands[0]:
        return Subject("brand", brands[0], brands[0])
    return Subject("", "", f"{'Your' if is_own else 'All'} {count:,} businesses")


def find_subject(connection: duckdb.DuckDBPyConnection, wanted: str) -> Subject:
    """The one with that id, else that name, else those words in its name, else parts of words."""
    matches = _closest(connection, select(connection, _all_matches(wanted), wanted=wanted))
    if not matches:
        raise StarhouseError(
            f'No business or group has the id or name "{printable(wanted)}". Try a part of it.'
        )
    if len(matches) > 1:
        listed = [
            printable(
                f"  {match['id']}  {match['display_name']}  (reviews: {match['review_count']:,})"
            )
            for match in matches[:MOST_LISTED]
        ]
        if len(matches) > MOST_LISTED:
            listed.append(f"  and {len(matches) - MOST_LISTED:,} more")
        heading = f'{len(matches):,} names match "{printable(wanted)}". Give an id or a whole name:'
        raise StarhouseError("\n".join([heading, *listed]))
    [match] = matches
    if not match["review_count"]:
        raise StarhouseError(
            f"{printable(match['display_name'])} is listed, but has no review here."
        )
    return _subject(match)


def _closest(connection: duckdb.DuckDBPyConnection, matches: list[Row]) -> list[Row]:
    """The best matches. A group stands for its branches, so "crunch" is Crunch Fitness."""
    least = min((match["distance"] for match in matches), default=0)
    best = [match for match in matches if match["distance"] == least]
    if least == BY_ID:
        return best
    businesses = {match["key"] for match in best if match["kind"] == "business"}
    groups = [match for match in best if match["kind"] != "business"]
    if not groups and len(businesses) > 1:
        groups = [match for match in matches if match["kind"] != "business"]
    if len(groups) == 1:
        members = connection.sql(_subject(groups[0]).business_ids).fetchall()
        if businesses <= {business_id for (business_id,) in members}:
            return groups
    return best


def _subject(match: Row) -> Subject:
    return Subject(match["kind"], match["key"], match["display_name"])


def _all_matches(wanted: str) -> str:
    def has_all(patterns: list[str]) -> str:
        tests = [f"regexp_matches(plain_display_name, {literal(pattern)})" for pattern in patterns]
        return " and ".join(tests) or "false"

    letters = plain(wanted).replace(" ", "")
    return f"""
        select
            *,
            {plain_sql("name")} as plain_name,
            {plain_sql("display_name")} as plain_display_name,
            case
                when id = {{wanted}} then {BY_ID}
                when display_name = {{wanted}} then 2
                when nullif({literal(letters)}, '')
                    in (replace(plain_name, ' ', ''), replace(plain_display_name, ' ', '')) then 3
                when {has_all(name_patterns(wanted, whole_words=True))} then 4
                when {has_all(name_patterns(wanted))} then 5
            end as distance
        from ({CANDIDATES})
        where distance is not null
        order by review_count desc, id
    """
