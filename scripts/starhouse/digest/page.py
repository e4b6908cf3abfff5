"""Set the facts in the page, and write it."""

import textwrap
from pathlib import Path
from typing import Any

import jinja2

from starhouse import scratch
from starhouse.errors import StarhouseError
from starhouse.terminal import printable

# By this a digest is told from a file of the user's own.
SIGNATURE = b'<meta name="generator" content="Starhouse digest">'
HEAD_BYTES = 1000
# Mail allows lines of 998 bytes.
LINE_LENGTH = 500


def render(facts: dict[str, Any]) -> bytes:
    """The page, in ASCII, which no mail program can misread."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "decimal": lambda value, digits=2: f"{value:z.{digits}f}".replace("-", "−"),
        "signed": lambda value: f"{value:+z.2f}".replace("-", "−").replace("+0.00", "0.00"),
        "percent": "{:.0%}".format,
        "counted": lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}",
        "sentence": lambda text: text[:1].upper() + text[1:],
        "short": _short,
        "month": "{:%B %Y}".format,
        "day": lambda day: f"{day:%b} {day.day}, {day.year}",
    }
    html = environment.get_template("page.html").render(facts)
    escaped = html.encode("ascii", "xmlcharrefreplace").decode()
    lines = [
        textwrap.fill(line.strip(), LINE_LENGTH, break_long_words=False, break_on_hyphens=False)
        for line in escaped.splitlines()
    ]
    return "".join(f"{line}\n" for line in lines if line).encode()


def _short(text: str, length: int = 70) -> str:
    """Stored text on one line, cut at a word where it has any."""
    line = " ".join(printable(text).split())
    return line if len(line) <= length else line[:length].rsplit(" ", 1)[0] + "…"


def write(facts: dict[str, Any], path: Path) -> None:
    """Write the whole page or nothing, and never over a file that is no digest."""
    if path.is_dir():
        raise StarhouseError(f"{path} is a folder. Name a file, such as {path / 'digest.html'}.")
    if path.suffix.lower() not in (".html", ".htm"):
        raise StarhouseError(
            f"A digest is a web page, so end its name with .html, not {path.name}. "
            "To say whom it is about, use --for."
        )
    if path.exists():
        with path.open("rb") as earlier:
            if SIGNATURE not in earlier.read(HEAD_BYTES):
                raise StarhouseError(
                    f"{path} was not written by `starhouse digest`, so it stays. "
                    "Move it, or name another file."
                )
    path.parent.mkdir(parents=True, exist_ok=True)
    busy = f"Another digest is being written to {path}. Let it finish."
    with scratch.exclusive(path.with_name(f".{path.name}.new"), busy) as staging:
        (staging / path.name).write_bytes(render(facts))
        (staging / path.name).replace(path)
