"""Add reviews to those that are stored, and rebuild.

The warehouse keeps the rows, so the files can then be deleted or saved over. A review that is
already there counts once, in its latest version.
"""

import argparse

from starhouse.commands import build
from starhouse.intake import arguments as reading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", nargs="+", metavar="DATA", help="anything that `build` reads")
    reading.add_arguments(parser)
    build.add_model_arguments(parser)
    parser.set_defaults(replace=False)


def run(arguments: argparse.Namespace) -> None:
    build.run(arguments, action="add")
