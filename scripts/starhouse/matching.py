"""How typed words match names and reviews: without regard to case, accents or punctuation.

The patterns suit both Python and DuckDB. The explorer's js/matching.js applies the same rules in
the browser, with the tables that it gets from here.
"""

import re
import unicodedata

from starhouse.warehouse import literal

# Letters that Unicode does not take for a plain letter with an accent.
OTHER_LETTERS = {
    **{"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ı": "i", "ς": "σ"},
    **{"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"},
}
APOSTROPHES = "'’‘`´ʼʻ"
_RESPELLED = str.maketrans({**OTHER_LETTERS, **dict.fromkeys(APOSTROPHES), "&": " and "})


def plain(text: str) -> str:
    """Words in lower case, without accents: "P.F. Chang’s Café" is "p f changs cafe"."""
    parts = unicodedata.normalize("NFD", text.lower())
    bare = "".join(part for part in parts if not unicodedata.category(part).startswith("M"))
    return " ".join(
        re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare).translate(_RESPELLED))
    )


def plain_sql(column: str) -> str:
    """The SQL for `plain`."""
    text = f"translate(strip_accents(lower({column})), {literal(APOSTROPHES)}, '')"
    for letter, spelling in {**OTHER_LETTERS, "&": " and "}.items():
        text = f"replace({text}, '{letter}', '{spelling}')"
    return rf"trim(regexp_replace({text}, '[^\pL\pN]+', ' ', 'g'))"


def name_patterns(query: str, whole_words: bool = False) -> list[str]:
    """What a plain name must match, for each word of the query.

    A word may be part of one in the name, or run over several, as "chickfila" does.
    """
    words = filter(None, (plain(word).replace(" ", "") for word in query.split()))
    patterns = []
    for word in words:
        if word in ("and", "n"):
            patterns.append("(^| )(and|n)( |$)" + ("" if whole_words else f"|{word}"))
        else:
            spread = "(^| )" + " ?".join(word)
            patterns.append(f"{spread}( |$)" if whole_words else f"{spread}|{word}")
    return patterns
