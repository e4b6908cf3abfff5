"""The lists behind aspects and themes, kept as TOML files beside this module."""

import functools
import itertools
import tomllib
from importlib import resources

Lists = dict[str, dict[str, list[str]]]


@functools.cache
def read_lists(name: str) -> Lists:
    """A file's lists by table and key, with "long|no_line" spelled out as two phrases."""
    text = resources.files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8")
    return {
        table: {key: _spell_out(written) for key, written in lists.items()}
        for table, lists in tomllib.loads(text).items()
    }


def _spell_out(written: str) -> list[str]:
    return [
        " ".join(words)
        for phrase in written.split()
        for words in itertools.product(*(word.split("|") for word in phrase.split("_")))
    ]
