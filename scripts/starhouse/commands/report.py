"""Write the explorer, a static site that opens from disk or any web host."""

import argparse
import webbrowser
from pathlib import Path

from starhouse import warehouse
from starhouse.report.site import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the site")
    parser.add_argument("--open", action="store_true", help="open it in the browser")
    parser.add_argument(
        "--no-reviews",
        dest="with_reviews",
        action="store_false",
        help="leave out whole reviews and replies, for a site that will be published",
    )


def run(arguments: argparse.Namespace) -> None:
    source = warehouse.find(arguments.warehouse)
    page = write_site(source, arguments.folder, arguments.with_reviews).resolve()
    print(f"The explorer for {source} is at {page}")
    if arguments.with_reviews:
        print("It holds whole reviews. To leave them out before you publish it, add --no-reviews.")
    if arguments.open:
        webbrowser.open(page.as_uri())
