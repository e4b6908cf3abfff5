"""One build, from the request to the swap."""

import gc
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from starhouse import project, warehouse
from starhouse.building import aside, loading, plan, summary
from starhouse.building.progress import BuildProgress
from starhouse.building.record import Record
from starhouse.building.request import Request
from starhouse.building.steps import NextVersion, Steps
from starhouse.intake import options as file_options
from starhouse.stores import frames
from starhouse.terminal import printable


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
    if request.action == "drop":
        sources, target = [], warehouse.find(request.warehouse)
    else:
        sources = plan.named_sources(request.data)
        choose = plan.target_to_add_to if request.action == "add" else plan.target
        target = choose(request.warehouse, sources, request.engine)
    asked = Record(sources, asked_options(request, project_folder))

    with start_aside(plan.engine(request.engine, target), target) as next_version:
        decided = loading.decide(request, next_version.stored, asked)
        for line in announcement(request, decided, next_version.stored, target):
            print(printable(line), flush=True)
        with BuildProgress(live=not request.verbose) as progress:
            lines = Steps(request, asked, decided, project_folder, next_version, progress).run()
        next_version.swap_in()

    print(f"Built {printable(target)} in {time.monotonic() - started:.1f} s.")
    for line in lines:
        print(printable(line))
    return target


def start_aside(engine: str, target: Path) -> AbstractContextManager[NextVersion]:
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


def announcement(
    request: Request, decided: loading.Loading, stored: Record | None, target: Path
) -> Iterator[str]:
    data = ", ".join(map(str, decided.reads))
    added = len({(file.origin, file.read_at) for file in decided.record.files if file.is_added})
    if request.action == "add":
        yield f"Adding {data} to {target}"
    elif request.action == "drop":
        yield f"Dropping {summary.some(sorted({f.origin for f in decided.dropped}))} from {target}"
    else:
        data = "the demo (synthetic reviews)" if decided.is_demo else data or "its stored rows"
        more = f", with the added files ({added:,})" if added and decided.reads else ""
        yield f"Building {target} from {data}{more}"
    for source in decided.missing:
        if not str(source).startswith(frames.SCHEME):
            yield f"{source} is missing, so its stored rows are kept."
    if any(file.is_demo for file in decided.record.files):
        yield "It also holds the demo's synthetic reviews. `starhouse drop demo` takes them out."
    if stored and stored.format_1_built_at:
        yield "Upgrading it from the format of Starhouse 0.1, which rebuilds every model."
    if options := ", ".join(file_options.describe(decided.record.options)):
        yield f"Options: {options}"
