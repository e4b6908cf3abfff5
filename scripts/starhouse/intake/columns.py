"""What a sample of a column's values says of it."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property

from starhouse.intake import dates, ratings
from starhouse.intake.nesting import PARENT
from starhouse.intake.tables import Row
from starhouse.intake.vocabulary import PLACEHOLDERS, folded, phrases, senses

EXAMPLES = 60
FILE = "\0file"  # the key under which a row of the sample has its file
YES_OR_NO = {"true", "false", "yes", "no", "y", "n"}
LINK = re.compile(r"\W*(https?://|www\.|/\w+/)|\S+@\S+\.\w+$")
MAPS_LINK = re.compile(r"google\.[a-z.]+/maps/place/[^/?]|google\.\S+[?&]cid=\d|place_id[:=]")
REPLY_OBJECT = re.compile(r"""\{.*['"](body|text|comment|message)['"]: """)
CODE = re.compile(r"[!-~]*[\d=][!-~]*")
UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
NUMBER = re.compile(r"[-+\[]?\d[\d\s.,'\]]*([Ee][-+]?\d+)?(\s*\w+\s*\w*)?")
ABSENT = frozenset(("", *PLACEHOLDERS))

Key = Sequence[Hashable]


class Column:
    def __init__(self, name: str, rows: Sequence[Row], is_whole: bool) -> None:
        self.name = name
        self.is_whole = is_whole
        self.is_parents = name.startswith(f"{PARENT}.")
        # What a review is nested in is its business.
        self.header = name.replace(PARENT, "business", 1) if self.is_parents else name
        self._rows = rows

    @cached_property
    def values(self) -> list[str | None]:
        cells = (row.get(self.name, "").strip() for row in self._rows)
        return [None if cell in ABSENT else cell for cell in cells]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(value for value in self.values if value is not None)

    @cached_property
    def examples(self) -> list[str]:
        """Values from all over the sample, without the sites' fillers."""
        filled = [value for value in self.values if value is not None]
        spread = filled[:: max(1, len(filled) // (10 * EXAMPLES))]
        said = [value for value in spread if value.lower().strip(" .") not in _fillers()]
        return said[:: max(1, len(said) // EXAMPLES)]

    @cached_property
    def in_files(self) -> Key:
        """Each value with its file, for what only holds within one, such as row numbers."""
        return [
            value and (row[FILE], value) for row, value in zip(self._rows, self.values, strict=True)
        ]

    @property
    def comes_in_runs(self) -> bool:
        """Whether each value has its own stretch of rows, as when places are scraped in turn."""
        runs = sum(1 for _ in itertools.groupby(self.values))
        return 1 < runs == len(self.counts) and len(self.values) >= max(9, 3 * runs)

    @property
    def filled_share(self) -> float:
        return self.counts.total() / max(1, len(self._rows))

    def says(self, *meanings: str) -> bool:
        """Whether some word of the header may have one of these senses."""
        return any(not word.isdisjoint(meanings) for word in senses(self.header))

    def says_only(self, meaning: str) -> bool:
        """Whether the header is that and no more, as "Name" is, or "Review month"."""
        words = [word for word in senses(self.header) if not word & {"review", "filler"}]
        return bool(words) and all(meaning in word for word in words)

    def share(self, fits: Callable[[str], object], examples: int = 2 * EXAMPLES) -> float:
        tried = self.examples[:: max(1, len(self.examples) // examples)]
        return sum(bool(fits(value)) for value in tried) / max(1, len(tried))

    def holds(self, kind: str | None) -> bool:
        """Whether the values are of a kind that fields.yml names."""
        return kind is None or bool(getattr(self, f"holds_{kind}"))

    @cached_property
    def holds_number(self) -> bool:
        return self.share(NUMBER.fullmatch) > 0.8

    @cached_property
    def holds_short(self) -> bool:
        """Names, codes or numbers."""
        return self.share(lambda value: len(value) < 200 and not _is_flag_or_json(value)) > 0.8

    @cached_property
    def holds_place(self) -> bool:
        """Words, or a list of them."""
        return self.share(lambda value: value == "[]" or _is_words(value.strip("[]") or "-")) > 0.5

    @cached_property
    def holds_words(self) -> bool:
        return self.share(_is_words) > 0.3 and not self.holds_written_dates

    @cached_property
    def holds_remarks(self) -> bool:
        """Words that differ from row to row, and are now and then a sentence."""
        return self.holds_prose or (
            self.holds_words and self.lone_share() > 0.5 and self.share(_is_sentence) > 0.05
        )

    @cached_property
    def holds_sides(self) -> bool:
        """Pros or cons. "Likes" may also be a count, or the caption of a button."""
        return self.holds_remarks if self.says("helpful") else self.holds_words

    @cached_property
    def holds_replies(self) -> bool:
        """Some scrapers write the whole reply, with its id and date, as an object."""
        return self.holds_words or self.share(REPLY_OBJECT.match) > 0.5

    @cached_property
    def holds_label(self) -> bool:
        return self.holds_words and self.share(lambda value: len(value) < 300) > 0.8

    @cached_property
    def holds_prose(self) -> bool:
        """Sentences, most of them unlike the others. Addresses and titles have many capitals."""
        is_varied = (
            len(self.counts) > min(self.counts.total() / 4, 200) or self.counts.total() < 100
        )
        return self.share(_is_sentence) > 0.3 and is_varied and self.holds_words

    @cached_property
    def holds_written_dates(self) -> bool:
        """Dates that show it without a header. A relative one could be a length of stay."""
        return self.holds_years and self.share(dates.day_of, examples=12) > 0.5

    @cached_property
    def holds_years(self) -> bool:
        """Such as dates in a language that is not known."""
        return self.share(_has_year) > 0.5

    @cached_property
    def holds_date(self) -> bool:
        return self.share(_is_numbered_time) > 0.5 or self.share(dates.day_of, examples=12) > 0.5

    @cached_property
    def holds_relative_dates(self) -> bool:
        return self.share(lambda value: dates.is_relative(dates.day_of(value)), examples=12) > 0.5

    @cached_property
    def ratings(self) -> Counter[float]:
        """The values that read as a rating, on whatever scale."""
        common = dict(self.counts.most_common(300))
        rewritten = ratings.rewrite(common)
        found: Counter[float] = Counter()
        for value, count in common.items():
            number = ratings.as_number(rewritten.get(value, value).split("/")[0])
            if number is not None and number <= 100:
                found[number] += count
        return found

    @cached_property
    def holds_rating(self) -> bool:
        unrated = sum(
            n
            for value, n in self.counts.most_common(12)
            if ratings.rewrite([value]).get(value) == ""
        )
        return (
            self.ratings.total() > 0.6 * (self.counts.total() - unrated) and max(self.ratings) > 0
        )

    @cached_property
    def holds_averages(self) -> bool:
        """Ratings such as 3.7, which no one gives out of five."""
        odd = sum(count for rating, count in self.ratings.items() if rating * 2 % 1)
        return odd > 0.3 * self.ratings.total()

    @cached_property
    def looks_like_stars(self) -> bool:
        """A few small numbers, many of them high, under a header that says nothing against it."""
        if self.is_parents or self.says("count", "id", "code", "helpful", "date", "derived"):
            return False
        if len(self.counts) > 19 or not self.holds_rating or self.holds_averages:
            return False
        found, best = self.ratings, max(self.ratings)
        high = sum(count for rating, count in found.items() if rating >= 0.7 * best)
        counts_rows = found.total() == len(found) > 3
        is_usual = len(found) >= 3 and min(found) >= 1 and best in (5, 10)
        return is_usual and high >= 0.3 * found.total() and not counts_rows

    @cached_property
    def holds_maps_links(self) -> bool:
        return self.share(MAPS_LINK.search) > 0.8

    @cached_property
    def holds_countries(self) -> bool:
        return self.share(lambda value: folded(value.split(",")[-1].strip()) in _countries()) > 0.7

    def lone_share(self, key: Key | None = None) -> float:
        """The share of values that occur once, within their business if `key` tells those."""
        known = [
            (group, value)
            for group, value in zip(key or [0] * len(self.values), self.values, strict=True)
            if value is not None and value.lower() not in phrases("anonymous")
        ]
        sizes = Counter(group for group, _ in known)
        pairs = Counter(pair for pair in known if sizes[pair[0]] > 1)
        return sum(count == 1 for count in pairs.values()) / max(1, pairs.total())

    def spread(self, key: Key) -> tuple[int, float]:
        """How many rows repeat a key, and the share of those that leave its commonest value."""
        groups: dict[Hashable, Counter[str]] = defaultdict(Counter)
        for (group, value), count in Counter(zip(key, self.values, strict=True)).items():
            if group is not None and value is not None:
                groups[group][value.casefold().replace(",", ".")] += count
        repeats = sum(values.total() - 1 for values in groups.values())
        others = sum(values.total() - max(values.values()) for values in groups.values())
        return repeats, others / max(1, repeats)

    def keeps_to(self, key: Key, least_repeats: int = 1) -> bool:
        """Whether the sample shows that each key has one value."""
        repeats, strays = self.spread(key)
        return repeats >= least_repeats and strays <= (0.1 if repeats >= 10 else 0)

    def varies_within(self, key: Key) -> bool:
        return self.spread(key)[1] > 0.2

    def shown(self) -> str:
        """A few values, for a message."""
        values = [" ".join(value.split()) for value in dict.fromkeys(self.examples or self.counts)]
        return " | ".join(value if len(value) <= 28 else f"{value[:27]}…" for value in values[:3])


@cache
def _fillers() -> frozenset[str]:
    return frozenset(phrases("fillers"))


@cache
def _countries() -> frozenset[str]:
    from babel import Locale

    territories = Locale("en").territories
    return frozenset(map(folded, [*territories, *territories.values(), "USA", "UK"]))


def _is_flag_or_json(value: str) -> bool:
    return value.lower() in YES_OR_NO or (value[0] in "[{" and value[-1] in "]}")


def _is_words(value: str) -> bool:
    is_code = 15 < len(value) < 500 and CODE.fullmatch(value)
    has_letter = re.search(r"[^\W\d_]", value)
    return bool(has_letter) and not (is_code or _is_flag_or_json(value) or LINK.match(value))


def _is_sentence(value: str) -> bool:
    words = [word for word in value[:300].split() if word[0].isalpha()]
    running = sum(not word[0].isupper() for word in words)
    is_spaced = len(words) >= 4 and running > len(words) / 2
    return (is_spaced or len(UNSPACED.findall(value[:300])) >= 12) and _is_words(value)


def _has_year(value: str) -> bool:
    return len(value) < 80 and bool(
        re.search(r"(?<!\d)(19|20)\d\d(?!\d)|\d[-/.]\w+[-/.]\d\d", value)
    )


def _is_numbered_time(value: str) -> bool:
    """A year, one of Excel's days, 20240305, or an epoch from seconds to nanoseconds."""
    if not re.fullmatch(dates.NUMBER, value):
        return False
    number = float(value.replace(",", "."))
    spans = [
        (1950, 2100),
        (2e4, 6e4),
        (1.95e7, 2.1e7),
        *((3e8 * 1e3**n, 4e9 * 1e3**n) for n in range(4)),
    ]
    return any(low < number < high for low, high in spans)
