"""A folder's tables as temporary views of one Spark session, so that no metastore is touched."""

import re
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql.pandas.types import from_arrow_schema
from pyspark.sql.types import StructType

from dbt.adapters.sparkfolder.folder import Folder, write_record
from dbt.adapters.sparkfolder.session import start_spark
from starhouse.folder_warehouse import read_record


def view_name(*parts: str) -> str:
    return "__".join(parts)


def file_uri(path: Path | str) -> str:
    """Spark reads a path as a glob."""
    return "file:" + re.sub(r"[\\*?\[\]{}]", r"\\\g<0>", str(path))


class Warehouse:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self._spark: SparkSession | None = None
        self._unopened = {view_name(*table.parts[-2:]): table for table in self.folder.tables()}
        self._opening = threading.RLock()

    def __deepcopy__(self, memo: dict) -> "Warehouse":
        """dbt copies the profile for some unit tests, which must still see the same session."""
        return self

    @property
    def spark(self) -> SparkSession:
        with self._opening:
            self._spark = self._spark or start_spark()
            return self._spark

    def sql(self, query: str) -> DataFrame:
        """Run a query, first opening the tables of earlier runs that it names."""
        with self._opening:
            for name in re.findall(r"\w+", query):
                if table := self._unopened.get(name):
                    self._open(table)
        return self.spark.sql(query)

    def table(self, name: str) -> DataFrame:
        return self.sql(f"select * from {name}")

    def store_table(self, table: Path, rows: DataFrame | pa.Table, docs: Mapping[str, Any]) -> None:
        with self.folder.replacing(table) as new:
            if isinstance(rows, pa.Table):
                schema = from_arrow_schema(rows.schema, prefer_timestamp_ntz=True)
                new.mkdir()
                pq.write_table(rows, new / "part-00000.parquet", compression="zstd")
            else:
                schema = rows.schema
                rows.write.parquet(f"file:{new}")
            write_record(new, _record(schema, docs))
        self._open(table)

    def store_view(self, table: Path, query: str, docs: Mapping[str, Any]) -> None:
        with self.folder.replacing(table) as new:
            write_record(new, _record(self.sql(query).schema, docs) | {"view": query})
        self._open(table)

    def drop(self, table: Path) -> None:
        name = view_name(*table.parts[-2:])
        if table.exists():
            self.folder.remove(table)
        self._unopened.pop(name, None)
        self.spark.catalog.dropTempView(name)

    def _open(self, table: Path) -> None:
        name, record = view_name(*table.parts[-2:]), read_record(table)
        self._unopened.pop(name, None)
        if "view" in record:
            self.sql(f"create or replace temporary view {name} as {record['view']}")
        else:
            schema = ", ".join(f"`{each['name']}` {each['type']}" for each in record["columns"])
            self.spark.read.schema(schema).parquet(file_uri(table)).createOrReplaceTempView(name)


def _record(schema: StructType, docs: Mapping[str, Any]) -> dict[str, Any]:
    columns = docs.get("columns", {})
    return {
        "description": docs.get("description", ""),
        "columns": [
            {
                "name": field.name,
                "type": field.dataType.simpleString(),
                "description": columns.get(field.name, {}).get("description", ""),
            }
            for field in schema
        ],
    }
