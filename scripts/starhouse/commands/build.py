"""Load reviews, run and test every model, and swap the result in.

With no DATA, refresh the warehouse from the sources and options that it remembers, or build
the demo.
"""

import argparse
import gc
import re
from pathlib import Path

from starhouse import intake


def memory_size(text: str) -> str:
    if not re.fullmatch(r"\d+(\.\d+)? ?[MGT]i?B", text, re.IGNORECASE):
        raise argparse.ArgumentTypeError("give a size with its unit, such as 4GB")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data",
        nargs="*",
        metavar="DATA",
        help="folders, files or archives of reviews, businesses and users; on Spark, or a URI",
    )
    intake.add_arguments(parser)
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
        type=memory_size,
        metavar="SIZE",
        help="DuckDB's limit (default: 1500MB), or the heap of Spark's driver (default: 4GiB)",
    )
    parser.add_argument(
        "--replace",
        action="store_true",
        help="drop the stored reviews and options in favour of this input",
    )
    parser.add_argument("--study", action="store_true", help="also run Lee and Ross's study")
    parser.add_argument(
        "--model-from", type=Path, metavar="WAREHOUSE", help="borrow that warehouse's text models"
    )
    parser.add_argument("--verbose", action="store_true", help="show dbt's own output")


def run(arguments: argparse.Namespace) -> None:
    from starhouse.build.run import build

    # dbt makes millions of lasting objects, which the collector would search again and again.
    gc.set_threshold(200_000)
    build(arguments)
    gc.freeze()  # nor need it search them at exit
