"""Say how a business or brand is doing, and what to fix first."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        nargs="+",
        metavar="NAME",
        help="a business, brand or other group: its id, its name or part of that. "
        "Put -- before an id that starts with a dash",
    )
    parser.add_argument("--all", action="store_true", help="show everything, not just one screen")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead")


def run(arguments: argparse.Namespace) -> None:
    from starhouse import warehouse
    from starhouse.explain import page

    with warehouse.reading(warehouse.find(arguments.warehouse)) as connection:
        facts = page.read(connection, " ".join(arguments.name))
    if arguments.json:
        page.print_json(facts)
    else:
        page.print_page(facts, arguments.all)
