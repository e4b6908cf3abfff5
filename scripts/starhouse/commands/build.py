"""Load reviews, run and test every model, and swap the result in.

With no DATA, refresh the warehouse from the sources and options that it remembers, or build
the demo.
"""

import argparse
import gc
from pathlib import Path
from typing import Literal

from starhouse.intake import arguments as reading
from starhouse.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data",
        nargs="*",
        metavar="DATA",
        help="folders, files or archives of reviews, businesses and users; a database; or a URI",
    )
    reading.add_arguments(parser)
    parser.add_argument(
        "--replace",
        action="store_true",
        help="drop the stored reviews and options in favour of this input",
    )
    add_model_arguments(parser)


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    """The options of every command that builds."""
    parser.add_argument("--vars", default="{}", metavar="YAML", help="dbt vars: '{scope: study}'")
    parser.add_argument(
        "--select", nargs="+", metavar="MODELS", help="rebuild only these, in dbt's syntax"
    )
    parser.add_argument(
        "--engine",
        choices=["duckdb", "spark"],
        help="spark builds a folder of Parquet (default: the warehouse's engine, else duckdb)",
    )
    parser.add_argument(
        "--memory",
        metavar="SIZE",
        help="DuckDB's limit (default: 1500MB), or the heap of Spark's driver (default: 4GiB)",
    )
    parser.add_argument("--study", action="store_true", help="also run Lee and Ross's study")
    parser.add_argument(
        "--model-from", type=Path, metavar="WAREHOUSE", help="borrow that warehouse's text models"
    )
    parser.add_argument("--verbose", action="store_true", help="show dbt's own output")


def run(arguments: argparse.Namespace, action: Literal["build", "add", "drop"] = "build") -> None:
    from starhouse import warehouse
    from starhouse.building import plan, summary
    from starhouse.building.request import Request
    from starhouse.building.run import build

    flags = {"study": arguments.study, "model_from": arguments.model_from}
    options = plan.parse_vars(arguments.vars) | {name: on for name, on in flags.items() if on}
    request = Request(
        data=arguments.data,
        action=action,
        warehouse=arguments.warehouse,
        options=options | reading.option_vars(arguments),
        select=arguments.select or (),
        engine=arguments.engine,
        memory=arguments.memory,
        replace=arguments.replace,
        verbose=arguments.verbose,
        command=["starhouse", *arguments.typed],
    )
    target = build(request)
    gc.freeze()  # the collector need not search dbt's objects at exit
    if not request.select:
        with warehouse.connect(target) as connection:
            for line in summary.next_commands(connection, target):
                print(printable(line))
