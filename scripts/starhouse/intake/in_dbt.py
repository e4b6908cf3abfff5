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


def input_files(settings: dict[str, Any]) -> pa.Table:
    """`settings` is the row of input_options. The command surveys before dbt starts."""
    if settings["survey"]:
        return pq.read_table(settings["survey"])
    data, warehouse = settings["data"], Path(settings["warehouse"]).absolute()
    sources = [
        Path(data.removeprefix("file://")).expanduser().absolute() if data else project.demo()
    ]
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
    return readings.as_table(found, engine, is_demo=not data)
