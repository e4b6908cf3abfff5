"""The survey, as the model input_files asks for it."""

import atexit
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from starhouse import project
from starhouse.building import attaching
from starhouse.errors import StarhouseError
from starhouse.history import files, keeping
from starhouse.intake import precedents, surveying
from starhouse.stores.frames import Frame
from starhouse.stores.sources import Source, as_source


def input_files(settings: dict[str, Any], relations: Any, session: Any) -> pa.Table:
    """`settings` is the row of input_options. The command surveys before dbt starts."""
    given: list[Source] = [
        Frame(relations.filter(f"{name} is not null").project(f"unnest({name})"), name)
        for name in relations.columns[1:]
    ]
    if given and settings["survey"]:
        raise StarhouseError("A project that sets starhouse_reviews is built with `dbt build`.")
    if settings["survey"]:
        return pq.read_table(settings["survey"])
    if settings["data"] and "starhouse_reviews" not in relations.columns:
        given.append(as_source(settings["data"]))
    warehouse = Path(settings["warehouse"]).absolute()
    # Spark's executors see the warehouse's folder. The files are needed until the models have run.
    beside = warehouse if warehouse.is_dir() else warehouse.parent
    scratch = tempfile.mkdtemp(prefix=".starhouse-input-", dir=beside)
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    engine = "duckdb" if settings["adapter"] == "duckdb" else "spark"
    with ExitStack() as ending:
        if engine == "spark":
            session = ending.enter_context(attaching.attached(Path(scratch), stored=warehouse))
            session.execute("use stored")
        staging = settings["stored_in"]
        stored = files.read(session, staging) if staging else []
        missing = keeping.missing(given, stored)
        # input_options lets real reviews go without a source only if some were added.
        has_only_stored = not given and any(file.is_added for file in stored)
        kept = stored if has_only_stored else keeping.through_a_refresh(stored, missing)
        is_demo = not (given or kept)
        sources = [each for each in given if each not in missing]
        if is_demo:
            sources.append(project.demo())
        options, earlier = yaml.safe_load(settings["options"]), precedents.by_header(kept)
        try:
            found = surveying.survey(sources, Path(scratch), options, engine, stored=earlier)
            found.check()
        except StarhouseError as error:  # dbt prints the whole traceback
            raise StarhouseError(error) from None
        listed = keeping.listed(found, stored, kept, engine, is_demo, is_added=False)
        return keeping.hand_over(session, staging, stored, listed, engine, Path(scratch))
