"""dbt-spark's adapter, with the folder as its catalogue and Python models run in this process."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dbt.adapters.base import BaseRelation, available
from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.contracts.relation import RelationType
from dbt.adapters.spark import SparkAdapter, SparkColumn, SparkRelation

from dbt.adapters.sparkfolder.connections import SparkFolderConnectionManager
from dbt.adapters.sparkfolder.intake import Intake
from dbt.adapters.sparkfolder.warehouse import Warehouse, view_name
from starhouse.folder_warehouse import read_record

# Models run in threads, and two that import one library at once can deadlock.
IMPORTING = threading.Lock()


@dataclass(frozen=True, eq=False, repr=False)
class SparkFolderRelation(SparkRelation):
    def render(self) -> str:
        return view_name(*(part for _, part in self._render_iterator() if part))


class SparkFolderAdapter(SparkAdapter):
    ConnectionManager = SparkFolderConnectionManager
    Relation = SparkFolderRelation

    @property
    def warehouse(self) -> Warehouse:
        return self.config.credentials.warehouse

    @cached_property
    def _intake(self) -> Intake:
        return Intake(self.warehouse)

    @available
    def intake(self) -> Intake:
        return self._intake

    @available
    def store_table(self, relation: BaseRelation, sql: str, docs: Mapping | None = None) -> None:
        """Write a query's rows. The query may read the table that it replaces."""
        with self.connections.exception_handler(sql):
            self.warehouse.store_table(self._path(relation), self.warehouse.sql(sql), docs or {})
        self.cache_added(relation.incorporate(type="table"))

    @available
    def store_view(self, relation: BaseRelation, sql: str, docs: Mapping) -> None:
        with self.connections.exception_handler(sql):
            self.warehouse.store_view(self._path(relation), sql, docs)

    def submit_python_job(self, parsed_model: dict, compiled_code: str) -> AdapterResponse:
        """Run a Python model, which returns a DataFrame or an Arrow table."""
        table = self.warehouse.folder.path / parsed_model["schema"] / parsed_model["alias"]
        names: dict[str, Any] = {"__name__": parsed_model["name"]}
        with self.connections.exception_handler(compiled_code):
            with IMPORTING:
                exec(compile(compiled_code, parsed_model["path"], "exec"), names)
            rows = names["model"](names["dbtObj"](self.warehouse.table), self.warehouse.spark)
            self.warehouse.store_table(table, rows, parsed_model)
        return self.connections.get_response(None)

    def list_schemas(self, database: str) -> list[str]:
        return sorted({table.parent.name for table in self.warehouse.folder.tables()})

    def check_schema_exists(self, database: str, schema: str) -> bool:
        return schema in self.list_schemas(database)

    def create_schema(self, relation: BaseRelation) -> None:
        """A schema's folder is made with its first table."""

    def list_relations_without_caching(self, schema_relation: BaseRelation) -> list[BaseRelation]:
        return [
            self.Relation.create(
                schema=table.parent.name,
                identifier=table.name,
                type=RelationType.View if "view" in read_record(table) else RelationType.Table,
            )
            for table in self.warehouse.folder.tables()
            if table.parent.name == schema_relation.schema
        ]

    def get_columns_in_relation(self, relation: BaseRelation) -> list[SparkColumn]:
        with self.connections.exception_handler(relation.render()):
            fields = self.warehouse.table(relation.render()).schema
        return [
            SparkColumn(
                column=field.name,
                dtype=field.dataType.simpleString(),
                column_index=index,
                table_schema=relation.schema,
                table_name=relation.name,
                table_type=relation.type,
            )
            for index, field in enumerate(fields)
        ]

    def drop_relation(self, relation: BaseRelation) -> None:
        self.cache_dropped(relation)
        if relation.include_policy.schema:
            self.warehouse.drop(self._path(relation))
        else:
            self.warehouse.spark.catalog.dropTempView(relation.render())

    def cleanup_connections(self) -> None:
        super().cleanup_connections()
        self.warehouse.folder.lock.release(force=True)

    def _path(self, relation: BaseRelation) -> Path:
        return self.warehouse.folder.path / str(relation.schema) / str(relation.name)
