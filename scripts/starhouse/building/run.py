"""One build, from the request to the swap."""

import gc
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow.parquet as pq

from starhouse import project, warehouse
from starhouse.building import aside, history, plan, record, summary
from starhouse.building.progress import BuildProgress
from starhouse.building.request import Request
from starhouse.errors import StarhouseError
from starhouse.intake import options as file_options
from starhouse.intake import readings, remembering, surveying
from starhouse.terminal import printable

if TYPE_CHECKING:
    from starhouse.building.aside import Aside
    from starhouse.building.aside_folder import AsideFolder


@contextmanager
def rare_collections() -> Iterator[None]:
    """dbt makes millions of lasting objects, which the collector would search again and again."""
    before = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)


@rare_collections()
def build(request: Request) -> Path:
    """Build, print what came of it, and return the warehouse's path."""
    started = time.monotonic()
    project_folder = project.current()
    sources = plan.named_sources(request.data)
    asked = record.Record(sources, asked_options(request, project_folder))
    target = plan.target(request.warehouse, sources, request.engine)

    with start_aside(plan.engine(request.engine, target), target) as next_version:
        stored = next_version.stored
        wanted = plan.combine(stored, asked, request.replace)
        announce(wanted, target)
        with BuildProgress(live=not request.verbose) as progress:
            run_dbt(request, project_folder, wanted, next_version, progress)
            progress.step("comparing with the stored reviews")
            guards_history = stored and stored.sources and not request.replace
            dropped = (
                history.count_dropped(next_version.target, next_version.path)
                if guards_history
                else 0
            )
        next_version.swap_in()

    print(f"Built {printable(target)} in {time.monotonic() - started:.1f} s.")
    if dropped:
        print(f"{dropped:,} stored reviews were no longer in the input, and are gone.")
    if not request.select:
        with warehouse.connect(target) as connection:
            for line in summary.lines(connection):
                print(printable(line))
    return target


def start_aside(engine: str, target: Path) -> AbstractContextManager["Aside | AsideFolder"]:
    if engine == "duckdb":
        return aside.beside(target)
    from starhouse.building import aside_folder  # imports dbt, which is slow

    return aside_folder.inside(target)


def asked_options(request: Request, project_folder: Path) -> dict[str, Any]:
    options = dict(request.options)
    plan.check_names(options, project.default_vars(project_folder))
    if options.get("model_from"):
        options["model_from"] = str(warehouse.find(Path(options["model_from"])).absolute())
    return options


def announce(wanted: record.Record, target: Path) -> None:
    data = ", ".join(map(str, wanted.sources)) or "the demo (synthetic reviews)"
    print(printable(f"Building {target} from {data}"), flush=True)
    if wanted.options:
        options = ", ".join(file_options.describe(wanted.options))
        print(printable(f"Options: {options}"), flush=True)


def survey_vars(
    request: Request,
    wanted: record.Record,
    next_version: "Aside | AsideFolder",
    progress: BuildProgress,
) -> dict[str, Any]:
    """Survey the input, and return the vars that hand the result to dbt."""
    engine, scratch = next_version.engine, next_version.folder / "input"
    scratch.mkdir()
    sources = wanted.sources or [project.demo()]
    with plan.environment(plan.memory_variables(request.memory, engine)):  # a URI starts Spark
        found = surveying.survey(
            sources, scratch, wanted.options, engine, request.command, progress.detail
        )
    found.check()
    pq.write_table(readings.as_table(found, engine, is_demo=not wanted.sources), scratch / "survey")
    handed_over = {"sources": list(map(str, wanted.sources)), "survey": str(scratch / "survey")}
    return remembering.vars_to_keep(found, wanted.options) | handed_over


def run_dbt(
    request: Request,
    project_folder: Path,
    wanted: record.Record,
    next_version: "Aside | AsideFolder",
    progress: BuildProgress,
) -> None:
    progress.step("looking through the input")
    engine = next_version.engine
    dbt_vars = survey_vars(request, wanted, next_version, progress)

    progress.step("starting dbt")
    from starhouse.building.dbt_process import Dbt  # slow to import, so bad input is refused first

    # Beside the var survey, this only names the data in messages.
    variables = {"STARHOUSE_DATA": ", ".join(map(str, wanted.sources))}
    variables |= plan.memory_variables(request.memory, engine)
    dbt = Dbt(
        project_folder, next_version.path, dbt_vars, variables, request.verbose, engine=engine
    )
    next_version.start(dbt.rebuilt_relations(), keep_models=bool(request.select))

    # Unit tests check the SQL, not the data, so they are left to `dbt test`.
    command = ["build", "--fail-fast", "--exclude-resource-type", "unit_test"]
    if request.select:
        command += ["--indirect-selection", "buildable", "--select", *request.select]
    results = dbt.invoke(command, on_event=[progress.on_event])
    if not any(result.node.resource_type != "operation" for result in results):
        raise StarhouseError(f"--select {' '.join(request.select)} matches no model or test.")
