"""The files of a warehouse: FOLDER/<schema>/<table>/ holds Parquet parts and `_table.json`."""

import json
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dbt_common.exceptions import DbtRuntimeError
from filelock import FileLock, Timeout

from starhouse.folder_warehouse import RECORD, TABLES

OWN_FILES = (RECORD, "_SUCCESS", "part-", ".")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.lock = FileLock(self.path / ".lock", timeout=0, thread_local=False)
        # Two threads that ask for the lock at once would take each other for another run.
        self._asking = threading.Lock()

    def tables(self) -> list[Path]:
        return sorted(record.parent for record in self.path.glob(f"{TABLES}/{RECORD}"))

    @contextmanager
    def replacing(self, table: Path) -> Iterator[Path]:
        """A path to write at, which takes the table's place only if nothing goes wrong."""
        self.claim(table)
        new, old = (table.with_name(f".{table.name}.{age}") for age in ("new", "old"))
        shutil.rmtree(new, ignore_errors=True)
        table.parent.mkdir(exist_ok=True)
        try:
            yield new
            if table.exists():
                shutil.rmtree(old, ignore_errors=True)
                table.rename(old)
            new.rename(table)
            shutil.rmtree(old, ignore_errors=True)
        finally:
            shutil.rmtree(new, ignore_errors=True)

    def remove(self, table: Path) -> None:
        self.claim(table)
        shutil.rmtree(table)

    def hold(self) -> None:
        """Keep other runs out until `lock` is released."""
        if self.path.is_file():
            raise DbtRuntimeError(f"{self.path} is a file. On Spark, the warehouse is a folder.")
        try:
            with self._asking:
                self.lock.acquire()
        except Timeout as error:
            raise DbtRuntimeError(f"Another run is writing to {self.path}.") from error

    def claim(self, table: Path) -> None:
        """Hold the folder, and refuse to replace others' files."""
        self.hold()
        if table.exists() and not (
            (table / RECORD).is_file()
            and all(file.name.startswith(OWN_FILES) for file in table.iterdir())
        ):
            raise DbtRuntimeError(f"{table} holds files that dbt did not write. Move them away.")


def write_record(table: Path, record: dict[str, Any]) -> None:
    table.mkdir(exist_ok=True)
    (table / RECORD).write_text(json.dumps(record, indent=2), encoding="utf-8")
