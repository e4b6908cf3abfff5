"""Show how each file would be read, and build nothing."""

import argparse
import tempfile
from pathlib import Path

from starhouse.errors import StarhouseError
from starhouse.intake import arguments as reading
from starhouse.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", nargs="+", metavar="DATA", help="as for `starhouse build`")
    reading.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from starhouse.intake import report, surveying
    from starhouse.stores.sources import as_source

    sources = list(map(as_source, arguments.data))
    command = ["starhouse", "build", *arguments.typed[1:]]
    with tempfile.TemporaryDirectory(prefix="starhouse-") as scratch:
        options = reading.option_vars(arguments)
        found = surveying.survey(sources, Path(scratch), options, command=command)
    for line in report.lines(found):
        print(printable(line))
    if problem := "\n\n".join(found.problems[:5]):
        raise StarhouseError(problem)
