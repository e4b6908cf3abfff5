"""Find the business, brand or other group that a user means."""

from dataclasses import dataclass

import duckdb

from starhouse.errors import StarhouseError
from starhouse.matching import name_patterns, plain, plain_sql
from starhouse.terminal import printable
from starhouse.warehouse import literal, select

MOST_LISTED = 10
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
"""


@dataclass(frozen=True)
class Subject:
    """`kind` and `key` are the marts' `subject_kind` and `subject`."""

    kind: str
    key: str
    name: str

    @property
    def business_ids(self) -> str:
        """The query for the ids of its businesses."""
        if self.kind == "business":
            return f"select {literal(self.key)} as business_id"
        return (
            "select business_id from dim_group_members "
            f"where group_kind = {literal(self.kind)} and group_name = {literal(self.key)}"
        )


def find_subject(connection: duckdb.DuckDBPyConnection, wanted: str) -> Subject:
    """The one with that id, else that name, else those words in its name, else parts of words."""
    matches = select(connection, _closest_matches(wanted), wanted=wanted)
    if not matches:
        raise StarhouseError(
            f'No business has the id or name "{printable(wanted)}". Try a part of the name.'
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
        heading = (
            f'{len(matches):,} businesses match "{printable(wanted)}". Give an id or a whole name:'
        )
        raise StarhouseError("\n".join([heading, *listed]))
    [match] = matches
    if not match["review_count"]:
        raise StarhouseError(
            f"{printable(match['display_name'])} is listed, but has no review here."
        )
    return Subject(match["kind"], match["key"], match["display_name"])


def _closest_matches(wanted: str) -> str:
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
                when id = {{wanted}} then 1
                when display_name = {{wanted}} then 2
                when nullif({literal(letters)}, '')
                    in (replace(plain_name, ' ', ''), replace(plain_display_name, ' ', '')) then 3
                when {has_all(name_patterns(wanted, whole_words=True))} then 4
                when {has_all(name_patterns(wanted))} then 5
            end as distance
        from ({CANDIDATES})
        qualify distance = min(distance) over ()
        order by review_count desc, id
    """
