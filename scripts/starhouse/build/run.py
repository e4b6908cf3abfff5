"""One build, from the command line's arguments to the swap."""

import argparse
import time
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from starhouse import intake, project, warehouse
from starhouse.build import aside, history, plan, record, summary
from starhouse.build.progress import BuildProgress
from starhouse.errors import StarhouseError
from starhouse.terminal import printable

if TYPE_CHECKING:
    from starhouse.build.aside import Aside
    from starhouse.build.aside_folder import AsideFolder


def build(arguments: argparse.Namespace) -> None:
    started = time.monotonic()
    project_folder = project.current()
    sources = plan.named_sources(arguments.data)
    asked = record.Record(sources, asked_options(arguments, project_folder))
    target = plan.target(arguments.warehouse, sources, arguments.engine)

    with start_aside(plan.engine(arguments.engine, target), target) as next_version:
        stored = next_version.stored
        wanted = plan.combine(stored, asked, arguments.replace)
        announce(wanted, target)
        with BuildProgress(live=not arguments.verbose) as progress:
            run_dbt(arguments, project_folder, wanted, next_version, progress)
            progress.step("comparing with the stored reviews")
            guards_history = stored and stored.sources and not arguments.replace
            dropped = (
                history.count_dropped(next_version.target, next_version.path)
                if guards_history
                else 0
            )
        next_version.swap_in()

    print(f"Built {printable(target)} in {time.monotonic() - started:.1f} s.")
    if dropped:
        print(f"{dropped:,} stored reviews were no longer in the input, and are gone.")
    if not arguments.select:
        with warehouse.connect(target) as connection:
            for line in summary.lines(connection, target):
                print(printable(line))


def start_aside(engine: str, target: Path) -> AbstractContextManager["Aside | AsideFolder"]:
    if engine == "duckdb":
        return aside.beside(target)
    from starhouse.build import aside_folder  # imports dbt, which is slow

    return aside_folder.inside(target)


def asked_options(arguments: argparse.Namespace, project_folder: Path) -> dict[str, Any]:
    options = plan.parse_vars(arguments.vars, project.settings(project_folder)["vars"])
    if arguments.study:
        options["study"] = True
    if arguments.model_from:
        options["model_from"] = str(warehouse.find(arguments.model_from).absolute())
    return options | intake.option_vars(arguments)


def announce(wanted: record.Record, target: Path) -> None:
    data = ", ".join(map(str, wanted.sources)) or "the demo (synthetic reviews)"
    print(printable(f"Building {target} from {data}"), flush=True)
    if wanted.options:
        options = ", ".join(f"{name}: {value}" for name, value in wanted.options.items())
        print(printable(f"Options: {options}"), flush=True)


def run_dbt(
    arguments: argparse.Namespace,
    project_folder: Path,
    wanted: record.Record,
    next_version: "Aside | AsideFolder",
    progress: BuildProgress,
) -> None:
    progress.step("looking through the input")
    dbt_vars = wanted.options | {"sources": [str(source) for source in wanted.sources]}
    engine = next_version.engine
    if paths := plan.local_paths(wanted.sources, engine):
        scratch = next_version.folder / "input"
        scratch.mkdir()
        dbt_vars |= intake.prepare(paths, scratch, wanted.options, keeps_gzip=engine == "spark")

    progress.step("starting dbt")
    from starhouse.build.dbt_process import Dbt  # slow to import, so bad input is refused first

    # Beside the var input_files, this only names the data in messages.
    variables = {"STARHOUSE_DATA": ", ".join(map(str, wanted.sources))}
    variables |= plan.memory_variables(arguments.memory, engine)
    dbt = Dbt(
        project_folder, next_version.path, dbt_vars, variables, arguments.verbose, engine=engine
    )
    next_version.start(dbt.rebuilt_relations(), keep_models=bool(arguments.select))

    # Unit tests check the SQL, not the data, so they are left to `dbt test`.
    command = ["build", "--fail-fast", "--exclude-resource-type", "unit_test"]
    if arguments.select:
        command += ["--indirect-selection", "buildable", "--select", *arguments.select]
    results = dbt.invoke(command, on_event=[progress.on_event])
    if not any(result.node.resource_type != "operation" for result in results):
        raise StarhouseError(f"--select {' '.join(arguments.select)} matches no model or test.")
