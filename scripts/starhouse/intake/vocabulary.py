"""The words of headers and values, from the files under languages/."""

import html.entities
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

HERE = Path(__file__).parent
# What spreadsheets and databases write in place of a value. Letter case counts: Nan is a name.
PLACEHOLDERS = (
    *("#NAME?", "#REF!", "#VALUE!", "#NUM!", "#NULL!", "#DIV/0!", "#ERROR!", "#N/A", "#NA"),
    *("Not available", "Not Available"),
    *(
        "N/A",
        "n/a",
        "NA",
        "NULL",
        "null",
        "NaN",
        "nan",
        "NaT",
        "<NA>",
        "NAN",
        "None",
        "undefined",
        "\\N",
        "-",
    ),
)
REMARK = re.compile(r"(?<=.)\([^()]*\)")
CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
WORD = re.compile(r"[a-z]+|[^\W\d_a-z]+")

Senses = frozenset[str]


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Each language's file by its code, English first."""
    paths = sorted((HERE / "languages").glob("*.yml"), key=lambda path: (path.stem != "en", path))
    return {path.stem: read_yaml(path) for path in paths}


@cache
def phrases(key: str) -> tuple[Any, ...]:
    """One of the languages' lists, from all of them."""
    return tuple(phrase for language in languages().values() for phrase in language.get(key, []))


def folded(text: str) -> str:
    """Text without case or Latin accents."""
    apart = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", apart))


@cache
def plain(name: str) -> str:
    """A header as it is compared: without case, spacing, punctuation or a remark in brackets."""
    return re.sub(r"[\W_]", "", folded(REMARK.sub("", name)))


@cache
def senses(name: str) -> tuple[Senses, ...]:
    """For each word of a header, what it may mean. A word that is not known has no senses."""
    words = WORD.findall(folded(CAMEL_HUMP.sub(" ", REMARK.sub("", name))))
    known = _known_words()
    return tuple(known.get(part, frozenset()) for word in words for part in _parts(word))


@cache
def _known_words() -> dict[str, Senses]:
    found = defaultdict(set)
    for language in languages().values():
        for sense, words in language["headers"].items():
            for word in folded(words).split():
                found[word].add(sense)
    return {word: frozenset(meanings) for word, meanings in found.items()}


def _parts(word: str) -> list[str]:
    """A plural's stem, or the known words in a compound such as Bewertungsdatum or 评论时间."""
    if not word.isascii():
        return _unspaced_words().findall(word) or [word]
    return _compound(word[:40]) or [word]


@cache
def _compound(word: str) -> list[str] | None:
    known = _known_words()
    for end in range(len(word), 1, -1):
        start, rest = word[:end], word[end:]
        if start in known and (end > 2 or not rest):
            if rest in ("", "s"):
                return [start]
            for after in (rest, rest[1:]) if rest[0] in "sn" else (rest,):
                if (len(after) > 2 or after == "id") and (parts := _compound(after)):
                    return [start, *parts]
    return [word] if word in known else None


@cache
def _unspaced_words() -> re.Pattern[str]:
    """Known words of scripts that have no spaces, longest first, or a run of anything else."""
    words = sorted((word for word in _known_words() if not word.isascii()), key=len, reverse=True)
    known = "|".join(words)
    return re.compile(f"{known}|(?:(?!{known}).)+")


@cache
def for_staging() -> dict[str, Any]:
    """What staging's SQL looks for in every row, as patterns that can stand in a SQL string."""

    def either(words: Iterable[str]) -> str:
        return "|".join(re.escape(word).replace("'", "[\\x27’]") for word in sorted(set(words)))

    def absent(*keys: str) -> dict[str, Any]:
        words = "".join(f"|(?i:{either(phrases(key))})[.!]?" for key in keys)
        every = (*PLACEHOLDERS, *(phrase for key in keys for phrase in phrases(key)))
        return {
            "pattern": f"\\s*(?:{either(PLACEHOLDERS)}{words})\\s*",
            "bytes": max(len(phrase.encode()) for phrase in every) + len("’.".encode()),
        }

    def marks(key: str, among: Iterable[dict[str, Any]]) -> str:
        return either(mark for language in among for mark in language[key].split("|"))

    english, *others = languages().values()
    entities = html.entities.name2codepoint | {"apos": ord("'"), "nbsp": ord(" ")}
    return {
        "placeholders": absent(),
        "fillers": absent("fillers"),
        "empty_sides": absent("fillers", "nothing_to_add"),
        "anonymous": f"(?i)anonymous .*|{either(phrases('anonymous'))}",
        "english_mark": marks("translated_mark", [english]),
        "foreign_mark": marks("translated_mark", others),
        "original_mark": marks("original_mark", [english, *others]),
        "entities": {f"&{name};": chr(point) for name, point in entities.items()},
    }
