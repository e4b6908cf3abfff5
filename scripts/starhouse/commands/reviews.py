"""Find reviews by their words, theme, tone, stars, date or business."""

import argparse
import re

from starhouse.periods import period

LISTED = 20


def stars(typed: str) -> list[int]:
    """The whole stars that 1, 1-2 or 1,5 stands for."""
    if not re.fullmatch(r"[1-5](-[1-5])?(,[1-5](-[1-5])?)*", typed):
        raise argparse.ArgumentTypeError(f"{typed!r} is not written like 1, 1-2 or 1,5")
    ends = [sorted([int(part[0]), int(part[-1])]) for part in typed.split(",")]
    return [star for low, high in ends for star in range(low, high + 1)]


def count(typed: str) -> int:
    if not re.fullmatch(r"\d{1,9}", typed):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a number of reviews")
    return int(typed)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="*",
        metavar="WORDS",
        help='words that must all start a word of the review; quote "an exact phrase"',
    )
    parser.add_argument(
        "--for", dest="subject", metavar="NAME", help="a business, brand or group, by id or name"
    )
    parser.add_argument("--theme", help="a theme that it brings up, such as service")
    parser.add_argument(
        "--tone",
        choices=["complaint", "praise", "neutral"],
        help="what it says of that theme, or of any",
    )
    parser.add_argument("--stars", type=stars, help="such as 1, 1-2 or 1,5")
    for name, side in [("since", "first"), ("until", "last")]:
        parser.add_argument(
            f"--{name}",
            type=period,
            metavar="DATE",
            help=f"the {side} year, month or day, such as 2024-03",
        )
    parser.add_argument("--unanswered", action="store_true", help="only those with no reply")
    parser.add_argument(
        "--limit",
        type=count,
        metavar="N",
        help=f"only the N newest (default: {LISTED} as text, and all as CSV or JSON)",
    )
    parser.add_argument(
        "--format",
        choices=["text", "csv", "json"],
        default="text",
        help="counts and snippets (the default), or whole reviews as CSV or JSON lines",
    )


def run(arguments: argparse.Namespace) -> None:
    from starhouse import query_output, warehouse
    from starhouse.reviews import listing
    from starhouse.reviews.search import Search, find_theme
    from starhouse.subjects import find_subject

    # The shell has taken the quotes off a phrase.
    words = [f'"{word}"' if " " in word and '"' not in word else word for word in arguments.words]
    with warehouse.reading(warehouse.find(arguments.warehouse)) as connection:
        search = Search(
            words=" ".join(words),
            subject=arguments.subject and find_subject(connection, arguments.subject),
            theme=arguments.theme and find_theme(connection, arguments.theme),
            tone=arguments.tone,
            stars=arguments.stars,
            since=arguments.since and arguments.since.first,
            until=arguments.until and arguments.until.last,
            is_unanswered=arguments.unanswered,
        )
        if arguments.format == "text":
            limit = LISTED if arguments.limit is None else arguments.limit
            listing.print_matches(connection, search, limit)
        else:
            query_output.PRINTERS[arguments.format](search.reviews(connection, arguments.limit))
