"""A dbt adapter that runs on a Spark session and keeps its tables as Parquet in a folder."""

from importlib.util import find_spec
from pathlib import Path

from dbt.adapters.base import AdapterPlugin
from dbt_common.exceptions import DbtRuntimeError


def __getattr__(name: str) -> AdapterPlugin:
    """`Plugin` is made on demand, as `dbt --version` imports this package even without Spark."""
    if name != "Plugin":
        raise AttributeError(name)
    if not (find_spec("pyspark") and find_spec("dbt.adapters.spark")):
        raise DbtRuntimeError(
            "Spark is not installed. Install Starhouse with its extra: in a clone, "
            "`pip install '.[spark]'`."
        )

    from dbt.adapters.sparkfolder.adapter import SparkFolderAdapter
    from dbt.adapters.sparkfolder.connections import SparkFolderCredentials

    return AdapterPlugin(
        adapter=SparkFolderAdapter,  # type: ignore[arg-type]
        credentials=SparkFolderCredentials,
        include_path=str(Path(__file__).with_name("include")),
        dependencies=["spark"],
        project_name="dbt_sparkfolder",
    )
