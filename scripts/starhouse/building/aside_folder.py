"""Build on Spark in a hidden folder inside the warehouse, then move the tested tables in."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

import duckdb
from dbt_common.exceptions import DbtRuntimeError

from dbt.adapters.sparkfolder.folder import Folder
from starhouse import folder_warehouse, scratch, warehouse
from starhouse.building import attaching, failures, ownership, record
from starhouse.building.aside import Relation
from starhouse.errors import StarhouseError
from starhouse.folder_warehouse import ARRIVING, RECORD, TABLES


class AsideFolder:
    """The next version of a warehouse folder, while it is being built."""

    engine = "spark"

    def __init__(self, target: Folder, folder: Path) -> None:
        self.target = target.path
        self.folder = folder
        self.path = folder / "starhouse.spark"
        self._claim = target.claim
        self._stale: list[Path] = []
        self._move_in()  # the rest of a build that was killed while it moved in
        with warehouse.connect(self.target) as connection:
            self.stored = record.read(connection, self.target)

    def reading(
        self, memory: str | None = None
    ) -> AbstractContextManager[duckdb.DuckDBPyConnection]:
        """A connection to the warehouse as `stored`, and to its next version as `new`."""
        return attaching.attached(self.folder, memory, stored=self.target, new=self.path)

    def start(self, models: set[Relation], keep_models: bool) -> None:
        """Start from links to the stored tables, less the models' unless they are to be kept."""
        self.path.mkdir()
        models = models | (self.stored.outdated_models if self.stored else set())
        ours = [self.target / schema / name for schema, name in sorted(models)]
        for table in ours:
            self._claim(table)
        self._stale = [] if keep_models else [table for table in ours if table.exists()]
        for table in set(folder_warehouse.tables(self.target)) - set(self._stale):
            links = self.path / table.relative_to(self.target)
            shutil.copytree(table, links, copy_function=os.symlink)

    def swap_in(self) -> None:
        """One rename commits the build. From then on, readers see all of its tables."""
        for table in list(self.path.glob(TABLES)):
            if (table / RECORD).is_symlink():
                shutil.rmtree(table)
        for table in self._stale:
            (self.path / table.relative_to(self.target)).mkdir(parents=True, exist_ok=True)
        for table in self.path.glob(TABLES):
            self._claim(self.target / table.relative_to(self.path))
        ownership.give([self.path, *self.path.rglob("*")], like=self.target)
        self.path.rename(self.target / ARRIVING)
        self._move_in()

    def _move_in(self) -> None:
        arriving, discarded = self.target / ARRIVING, Path(tempfile.mkdtemp(dir=self.folder))
        for number, table in enumerate(sorted(arriving.glob(TABLES))):
            place = self.target / table.relative_to(arriving)
            if not place.parent.exists():
                place.parent.mkdir()
                ownership.give([place.parent], like=self.target)
            if place.exists():
                place.rename(discarded / str(number))
            if (table / RECORD).exists():
                table.rename(place)
        if arriving.exists():
            arriving.rename(discarded / ARRIVING)


@contextmanager
def inside(target: Path) -> Iterator[AsideFolder]:
    """Keep other builds and plain dbt away from a warehouse, and clear up however the build ends.

    The executors can write inside the warehouse, and perhaps nowhere beside it.
    """
    target = target.resolve()
    if target.is_file() or not target.parent.is_dir():
        raise StarhouseError(
            f"On Spark, the warehouse must be a folder in an existing folder, not {target}."
        )
    stored = Folder(target)
    busy = f"Another build of {target} is running. Let it finish."
    with ExitStack() as ending:
        if not target.exists():
            target.mkdir()
            ending.callback(_remove_if_empty, stored)
        folder = ending.enter_context(scratch.exclusive(target / ".build", busy, mode=0o777))
        ending.callback(stored.lock.release, force=True)
        try:
            stored.hold()
            yield AsideFolder(stored, folder)
        except (duckdb.Error, DbtRuntimeError) as error:
            raise StarhouseError(failures.shorten(str(error))) from error


def _remove_if_empty(folder: Folder) -> None:
    with suppress(OSError):
        Path(folder.lock.lock_file).unlink(missing_ok=True)
        folder.path.rmdir()
