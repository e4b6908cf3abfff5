"""How typed words match names and reviews: without regard to case, accents or punctuation.

The patterns suit both Python and DuckDB. The explorer's js/matching.js applies the same rules in
the browser, with the tables that it gets from here.
"""

import functools
import unicodedata

import regex

from starhouse.warehouse import literal

# Letters that Unicode does not take for a plain letter with an accent.
OTHER_LETTERS = {
    **{"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ı": "i", "ς": "σ"},
    **{"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"},
}
APOSTROPHES = "'’‘`´ʼʻ"
# From Thai on, a script may run its words together, so a match may start and end anywhere.
FIRST_UNSPACED = "\u0e00"
LAST_ACCENTED = "\u30ff"
_RESPELLED = str.maketrans({**OTHER_LETTERS, **dict.fromkeys(APOSTROPHES), "&": " and "})


def plain(text: str) -> str:
    """Words in lower case, without accents: "P.F. Chang’s Café" is "p f changs cafe"."""
    parts = unicodedata.normalize("NFD", text.lower())
    bare = "".join(part for part in parts if not unicodedata.category(part).startswith("M"))
    return " ".join(
        regex.findall(r"[\pL\pN]+", unicodedata.normalize("NFC", bare).translate(_RESPELLED))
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


@functools.cache
def spellings() -> dict[str, str]:
    """For each plain letter, or pair such as "ss", the other letters that `plain` turns into it."""
    found: dict[str, str] = {}
    for letter in map(chr, range(0x80, ord(LAST_ACCENTED) + 1)):
        if letter.isalpha() and letter == letter.lower() and plain(letter) not in ("", letter):
            found[plain(letter)] = found.get(plain(letter), "") + letter
    return found


def text_patterns(query: str) -> list[str]:
    """What a review must match, for each word of the query and each "quoted phrase".

    A word matches the start of one, as "cancel" does "cancelled". A phrase matches whole words.
    The patterns read the text as it is, which is much faster than making it plain. The first
    group is the part to mark.
    """
    patterns = []
    for phrase, word in regex.findall(r'["“”]([^"“”]*)["“”]|([^\s"“”]+)', query):
        typed = (phrase or word).split()
        if not typed:
            continue
        body = r"\W+".join(map(_spelled, typed))
        letters = plain(phrase or word)
        if not letters or letters[0] >= FIRST_UNSPACED:
            patterns.append(f"(?i)({body})")
        else:
            ending = r")(?:$|[^\pL\pN])" if phrase else r"[\pL\pN\pM]*)"
            patterns.append(rf"(?i)(?:^|[^\pL\pN\pM])({body}{ending}")
    return patterns


def _spelled(word: str) -> str:
    """The pattern for a typed word in any spelling. One with no letter, such as 🍕, is literal."""
    others = spellings()

    def either(letters: str) -> str:
        if len(letters) == 1:
            return rf"[{letters}{others.get(letters, '')}][\pM{APOSTROPHES}]*"
        return f"(?:{''.join(map(either, letters))}|[{others[letters]}])"

    pieces = "|".join([*(pair for pair in others if len(pair) > 1), "."])
    parts = plain(word.replace("&", " ")).split()
    spelled = ["".join(map(either, regex.findall(pieces, part))) for part in parts]
    return r"\W*".join(spelled) or regex.escape(word)
