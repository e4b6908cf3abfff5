"""The command's options that say how to read the input."""

import argparse
from datetime import date
from typing import Any


class SetOption(argparse.Action):
    """Set a var for the files of the last `--file`, or for all."""

    def __call__(self, _: Any, namespace: Any, value: Any, option: str | None = None) -> None:
        given = namespace.reading = namespace.reading or {}
        if self.dest == "file":
            given.setdefault("file_options", []).append({"file": value})
            return
        target = given.get("file_options", [given])[-1]
        if self.dest == "table":
            target.setdefault("table", []).append(value)
            return
        if self.dest != "columns":
            target[self.dest] = True if self.nargs == 0 else value
            return
        field, column = value
        earlier = target.setdefault("columns", {}).get(field)
        joined = [*([earlier] if isinstance(earlier, str) else earlier or []), column]
        target["columns"][field] = joined if earlier and field == "text" else column


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(reading=None)
    group = parser.add_argument_group("reading your files")

    def add(name: str, **settings: Any) -> None:
        group.add_argument(name, action=SetOption, default=argparse.SUPPRESS, **settings)

    add(
        "--column",
        dest="columns",
        type=field_and_column,
        metavar="FIELD=COLUMN",
        help="read a column as a field, such as text=Kommentar; text= twice joins two columns",
    )
    add("--table", metavar="NAME", help="the table to read from a database; may be repeated")
    add("--business", metavar="NAME", help="the business of a file that names none")
    add("--collected", type=day, metavar="DATE", help='the day from which "a month ago" counts')
    add("--scale", type=int, metavar="BEST", help="ratings run from 1 to BEST")
    add(
        "--date-order",
        choices=["day", "month"],
        help="which comes first in 01/02/2024, where the dates themselves do not tell",
    )
    add(
        "--encoding",
        type=text_encoding,
        metavar="NAME",
        help="the encoding of text files, such as cp1250 (default: UTF-8, UTF-16 or Windows-1252)",
    )
    add("--file", metavar="PATTERN", help="the options above, after this, are for these files only")
    add("--skip", nargs=0, help="after --file: pass those files over")
    group.add_argument("--segment", help="the business type, such as Restaurants")
    group.add_argument(
        "--max-rejected",
        type=share,
        metavar="SHARE",
        help="go on though this share of a file's rows is rejected, such as 0.1",
    )


def option_vars(arguments: argparse.Namespace) -> dict[str, Any]:
    """The vars of the options that were given."""
    general = {"segment": arguments.segment, "max_rejected": arguments.max_rejected}
    given = {name: value for name, value in general.items() if value is not None}
    return given | (arguments.reading or {})


def field_and_column(text: str) -> tuple[str, str]:
    field, equals, column = text.partition("=")
    if not (field and equals):
        raise argparse.ArgumentTypeError("write it as FIELD=COLUMN, such as text=Kommentar")
    return field.strip(), column.strip()


def day(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError as error:
        raise argparse.ArgumentTypeError("write the day as 2025-03-01") from error


def share(text: str) -> float:
    number = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 <= number <= 1:
        raise argparse.ArgumentTypeError("give a share from 0 to 1, such as 0.1")
    return number


def text_encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError as error:
        raise argparse.ArgumentTypeError(f"there is no text encoding called {name}") from error
    return name
