"""Write one page on a month, to mail or print."""

import argparse
import webbrowser
from datetime import date
from pathlib import Path

from starhouse.periods import period


def month(typed: str) -> date:
    first, last = period(typed)
    if first == last or first.month != last.month:
        raise argparse.ArgumentTypeError(f"{typed!r} is not a month, such as 2024-03")
    return first


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.html", help="where to write the page")
    parser.add_argument(
        "--for",
        dest="subject",
        metavar="NAME",
        help="a business, brand or group, by id or name (default: your own, else all businesses)",
    )
    parser.add_argument(
        "--month", type=month, help="such as 2024-03 (default: the data's last whole month)"
    )
    parser.add_argument("--open", action="store_true", help="open it in the browser")


def run(arguments: argparse.Namespace) -> None:
    from starhouse import warehouse
    from starhouse.digest import facts, page
    from starhouse.subjects import default_subject, find_subject
    from starhouse.terminal import printable

    with warehouse.reading(warehouse.find(arguments.warehouse)) as connection:
        named = arguments.subject
        subject = find_subject(connection, named) if named else default_subject(connection)
        found = facts.read(connection, subject, arguments.month)
    page.write(found, arguments.file)
    path = arguments.file.resolve()
    print(f"The digest of {found['month']:%B %Y} for {printable(subject.name)} is at {path}")
    if not arguments.month and found["month"] < found["last_month"]:
        print(
            f"The reviews end on {found['last_day']}. "
            f"For that month so far, add --month {found['last_month']:%Y-%m}."
        )
    if arguments.open:
        webbrowser.open(path.as_uri())
