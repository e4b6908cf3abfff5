"""Write the marts and a data dictionary for BI tools."""

import argparse
from pathlib import Path

from starhouse.errors import StarhouseError
from starhouse.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write")
    parser.add_argument(
        "--format",
        type=str.lower,
        choices=["parquet", "csv", "xlsx", "hyper"],
        default="parquet",
        help="default: parquet",
    )
    parser.add_argument(
        "--tables", nargs="+", default=[], metavar="TABLE", help="only these (default: every mart)"
    )
    parser.add_argument(
        "--with-contacts",
        action="store_true",
        help="include reviewers' e-mail addresses, phone numbers and IP addresses",
    )


def run(arguments: argparse.Namespace) -> None:
    import duckdb

    from starhouse import output_folder, warehouse
    from starhouse.export import excel, files, hyper, tables

    write = {
        "parquet": files.write_parquet,
        "csv": files.write_csv,
        "xlsx": excel.write,
        "hyper": hyper.write,
    }[arguments.format]
    names = [name for listed in arguments.tables for name in listed.split(",") if name]
    path = warehouse.find(arguments.warehouse)
    try:
        with warehouse.connect(path) as connection:
            chosen = tables.choose(connection, names, arguments.with_contacts)
            with output_folder.staged(arguments.folder, "export", remove_stale=False) as staging:
                notes = write(chosen, staging)
    except duckdb.Error as error:
        raise StarhouseError(f"Nothing was exported: {error}") from error
    print(printable(f"Exported {len(chosen)} tables from {path} to {arguments.folder}."))
    if not arguments.with_contacts:
        print("Reviewers' contact details, if any, are masked. --with-contacts includes them.")
    for note in notes:
        print(note)
