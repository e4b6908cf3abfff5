"""dbt's connections, which all share the warehouse's one Spark session."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dbt.adapters.contracts.connection import Connection, ConnectionState, Credentials
from dbt.adapters.spark import SparkConnectionManager
from dbt.adapters.spark.session import Cursor
from dbt_common.exceptions import DbtDatabaseError, DbtRuntimeError

from dbt.adapters.sparkfolder.warehouse import Warehouse

JAVA_TRACE = re.compile(r"\n(\tat |JVM stacktrace:).*", re.DOTALL)


@dataclass
class SparkFolderCredentials(Credentials):
    database: str | None = None  # type: ignore[assignment]
    schema: str = "main"
    path: str = "starhouse.spark"

    @cached_property
    def warehouse(self) -> Warehouse:
        return Warehouse(Path(self.path))

    @property
    def type(self) -> str:
        return "sparkfolder"

    @property
    def unique_field(self) -> str:
        return self.path

    def _connection_keys(self) -> tuple[str, ...]:
        return "schema", "path"


class Handle(Cursor):
    """A connection and its cursor in one."""

    def __init__(self, warehouse: Warehouse) -> None:
        super().__init__()
        self.warehouse = warehouse

    def cursor(self) -> "Handle":
        return Handle(self.warehouse)

    def execute(self, sql: str, *parameters: Any) -> None:
        self._df = self.warehouse.sql(sql)

    def cancel(self) -> None:
        self.warehouse.spark.interruptAll()


class SparkFolderConnectionManager(SparkConnectionManager):
    TYPE = "sparkfolder"

    @classmethod
    def open(cls, connection: Connection) -> Connection:
        connection.handle = Handle(connection.credentials.warehouse)
        connection.state = ConnectionState.OPEN
        return connection

    @contextmanager
    def exception_handler(self, sql: str) -> Iterator[None]:
        with reported():
            yield


@contextmanager
def reported() -> Iterator[None]:
    """Make any failure one that dbt reports, without Java's stack."""
    try:
        yield
    except DbtRuntimeError:
        raise
    except Exception as error:
        raise DbtDatabaseError(JAVA_TRACE.sub("", str(error))) from error
