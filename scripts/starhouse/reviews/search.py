"""The reviews that match a search."""

from dataclasses import dataclass
from datetime import date

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from starhouse.errors import StarhouseError
from starhouse.matching import plain, text_patterns
from starhouse.subjects import Subject
from starhouse.terminal import printable
from starhouse.warehouse import literal


@dataclass(frozen=True)
class Search:
    words: str = ""
    subject: Subject | None = None
    theme: str | None = None
    tone: str | None = None
    stars: list[int] | None = None
    since: date | None = None
    until: date | None = None
    is_unanswered: bool = False

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise StarhouseError(f"--since {self.since} is later than --until {self.until}.")

    def reviews(self, connection: DuckDBPyConnection, limit: int | None) -> DuckDBPyRelation:
        """The matches, newest first. `quote` is the clause with the theme or tone asked for."""
        return connection.sql(f"""
            select
                review_id, business_id, display_name as business, reviewed_at, stars,
                text, owner_reply, theme, tone, quote
            from {self._reviews_in_scope()}
            where {self._is_match()}
            order by reviewed_at desc, review_id
            limit {"all" if limit is None else limit}
        """)

    def counts(self, connection: DuckDBPyConnection) -> DuckDBPyRelation:
        """Each business's matches, out of its reviews between the dates. Most matches first."""
        return connection.sql(f"""
            select
                display_name,
                count(*) filter (where {self._is_match()}) as match_count,
                count(*) as review_count
            from {self._reviews_in_scope()}
            group by business_id, display_name
            order by match_count desc, review_count, display_name
        """)

    def _reviews_in_scope(self) -> str:
        in_scope = _all_of(
            self.subject and f"business_id in ({self.subject.business_ids})",
            self.since and f"cast(reviewed_at as date) >= {literal(self.since)}",
            self.until and f"cast(reviewed_at as date) <= {literal(self.until)}",
        )
        is_asked_for = _all_of(
            None if self.theme or self.tone else "false",
            self.theme and f"aspect = {literal(self.theme)}",
            self.tone and f"tone = {literal(self.tone)}",
        )
        return f"""
            (select * from fct_reviews where {in_scope})
            inner join (select business_id, display_name from dim_businesses) using (business_id)
            left join (
                select distinct on (review_id) review_id, aspect as theme, tone, quote
                from fct_review_aspects
                where {in_scope} and {is_asked_for}
                order by review_id, aspect
            ) using (review_id)
        """

    def _is_match(self) -> str:
        return _all_of(
            (self.theme or self.tone) and "theme is not null",
            f"floor(stars + 0.5) in {self.stars}" if self.stars else None,
            "owner_reply is null" if self.is_unanswered else None,
            *(f"regexp_matches(text, {literal(found)})" for found in text_patterns(self.words)),
        )


def find_theme(connection: DuckDBPyConnection, wanted: str) -> str:
    """The theme with that name, else the only one with that in its name."""
    found = connection.sql(
        "select aspect from dim_aspects where mention_count > 0 order by mention_count desc, aspect"
    )
    themes = [theme for (theme,) in found.fetchall()]
    matches = [theme for theme in themes if plain(theme) == plain(wanted)] or [
        theme for theme in themes if plain(wanted) in plain(theme)
    ]
    if len(matches) != 1:
        fault = "is part of several themes" if matches else "is no theme of these reviews"
        choices = ", ".join(matches or themes) or "none"
        raise StarhouseError(printable(f'"{wanted}" {fault}. They are: {choices}.'))
    return matches[0]


def _all_of(*conditions: object) -> str:
    return " and ".join(str(condition) for condition in conditions if condition) or "true"
