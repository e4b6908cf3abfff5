"""Rate businesses by what their reviews say."""

import argparse
import gc
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from starhouse import __version__, commands
from starhouse.errors import StarhouseError
from starhouse.stores.addresses import without_secrets
from starhouse.terminal import use_utf8

INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(" ".join(map(_shown, message.split(" "))))


def _shown(argument: str) -> str:
    """An argument as a message may repeat it."""
    return without_secrets(argument) if "://" in argument else argument


def make_parser() -> argparse.ArgumentParser:
    parser = Parser(prog="starhouse", description=__doc__)
    parser.add_argument("--version", action="version", version=f"starhouse {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{found.name}")
        description = str(command.__doc__)
        subparser = subparsers.add_parser(
            found.name, help=description.splitlines()[0], description=description
        )
        command.add_arguments(subparser)
        subparser.add_argument(
            "--warehouse",
            type=Path,
            metavar="PATH",
            help="the DuckDB file, or Spark's folder (default: $STARHOUSE_WAREHOUSE, else "
            "starhouse.duckdb or starhouse.spark, else the demo's)",
        )
        subparser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Imports and dbt make millions of lasting objects, which frequent collections only revisit.
    gc.set_threshold(100_000)
    use_utf8()
    typed = list(sys.argv[1:] if argv is None else argv)
    arguments = make_parser().parse_args(typed, argparse.Namespace(typed=list(map(_shown, typed))))
    try:
        arguments.run(arguments)
    except BrokenPipeError:  # as with `| head`; Python would complain again when it flushes
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (StarhouseError, OSError) as error:
        print(f"starhouse: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("starhouse: interrupted", file=sys.stderr)
        return INTERRUPTED
    return 0
