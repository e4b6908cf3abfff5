"""Lists of words, kept as text files beside this module."""

from importlib import resources


def read_text(file_name: str) -> str:
    return resources.files(__name__).joinpath(file_name).read_text(encoding="utf-8")


def read_lines(name: str) -> list[str]:
    """The lines of a list, without comments and blank lines."""
    return [
        line for line in read_text(f"{name}.txt").splitlines() if line and not line.startswith("#")
    ]


def read_words(name: str) -> frozenset[str]:
    return frozenset(word for line in read_lines(name) for word in line.split())


STOP_WORDS = read_words("nltk_stop_words")
NEUTRAL_WORDS = read_words("neutral_words")
