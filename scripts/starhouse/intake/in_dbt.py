"""The survey, as the model input_files asks for it."""

import atexit
import shutil
import tempfile
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from starhouse import project
from starhouse.errors import StarhouseError
from starhouse.intake import readings, surveying
from starhouse.stores.frames import Frame
from starhouse.stores.sources import Source, as_source


def input_files(settings: dict[str, Any], relations: Any) -> pa.Table:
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
    sources, warehouse = given or [project.demo()], Path(settings["warehouse"]).absolute()
    # Spark's executors see the warehouse's folder. The files are needed until the models have run.
    beside = warehouse if warehouse.is_dir() else warehouse.parent
    scratch = tempfile.mkdtemp(prefix=".starhouse-input-", dir=beside)
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    engine = "duckdb" if settings["adapter"] == "duckdb" else "spark"
    try:
        found = surveying.survey(
            sources, Path(scratch), yaml.safe_load(settings["options"]), engine
        )
        found.check()
    except StarhouseError as error:  # dbt prints the whole traceback
        raise StarhouseError(error) from None
    return readings.as_table(found, engine, is_demo=not given)
