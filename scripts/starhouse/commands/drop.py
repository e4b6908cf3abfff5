"""Take a file or another source out of the warehouse, and rebuild.

With no SOURCE, list the stored files. No file of yours is deleted.
"""

import argparse

from starhouse.commands import build


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data",
        nargs="*",
        metavar="SOURCE",
        help="a path as it was given, a file in it, or the end of either; it need not exist",
    )
    build.add_model_arguments(parser)
    parser.set_defaults(replace=False, reading=None, segment=None, max_rejected=None)


def run(arguments: argparse.Namespace) -> None:
    if arguments.data:
        return build.run(arguments, action="drop")
    from starhouse import warehouse
    from starhouse.building import record
    from starhouse.history import dropping

    path = warehouse.find(arguments.warehouse)
    with warehouse.connect(path) as connection:
        stored = record.read(connection, path)
    print("Name what to drop. The warehouse holds:")
    for line in dropping.describe(dropping.labels(stored.files if stored else [])):
        print(line)
    return None
