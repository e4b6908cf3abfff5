"""Turn every source into files that the survey can open on this machine."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any

from starhouse.errors import StarhouseError
from starhouse.intake import options
from starhouse.intake.files import find_files, is_hidden
from starhouse.intake.unpacking import Unpacked, Unpacker
from starhouse.stores import buckets, databases, frames
from starhouse.stores.sources import Source, as_origin


@dataclass(frozen=True)
class Opened:
    """`origin` is the file or database that it is or came out of, at or under `source`."""

    unpacked: Unpacked
    origin: PurePath
    source: Source


@dataclass
class Opener:
    unpacker: Unpacker
    dbt_vars: Mapping[str, Any]
    engine: str
    on_file: Callable[[str], None]

    def open_all(self, sources: Sequence[Source]) -> Iterator[Opened]:
        if self.engine != "spark":
            sources = list(map(_as_local, sources))
        paths = []
        for source in dict.fromkeys(sources):
            if isinstance(source, frames.Frame):
                yield self._frame(source, sources)
            elif databases.is_database(source):
                yield from self._tables(source)
            elif isinstance(source, Path):
                paths.append(source)
            elif source.startswith(frames.SCHEME):
                raise StarhouseError(
                    "This warehouse was built from a DataFrame or a dbt relation. Give it again."
                )
            else:
                yield from self._bucket(source, is_alone=len(sources) == 1)
        for name, path in find_files(paths) if paths else ():
            source = next(each for each in paths if path.is_relative_to(as_origin(each)))
            yield from self._file(name, path, source, lambda path=path: (path, None))  # type: ignore[misc]

    def _file(
        self,
        name: str,
        origin: PurePath,
        source: Source,
        fetch: Callable[[], tuple[Path, str | None]],
    ) -> Iterator[Opened]:
        """`fetch` gives the file or, with the URI of the whole, its head."""
        self.on_file(name)
        given = options.for_file(self.dbt_vars, name, origin)
        if given.skip:
            yield Opened(Unpacked(name), origin, source)
            return
        path, whole = fetch()
        for member in self.unpacker.open(name, path, given.encoding):
            if whole and member.path not in (path, None):
                raise needs_converting(whole)
            yield Opened(replace(member, head_of=whole), origin, source)

    def _frame(self, frame: frames.Frame, sources: Sequence[Source]) -> Opened:
        name = frame.name or "DataFrame" + f" {sources.index(frame) + 1}" * (len(sources) > 1)
        self.on_file(name)
        path = self.unpacker.new_path()
        frames.write(frame.rows, path)
        return Opened(Unpacked(name, path, is_parquet=True, is_table=True), as_origin(frame), frame)

    def _tables(self, database: Source) -> Iterator[Opened]:
        origin = as_origin(database)
        self.on_file(origin.name)
        asked = options.for_file(self.dbt_vars, origin.name, origin).table
        for table, path in databases.copy_tables(database, asked, self.unpacker.new_path):
            copy = Unpacked(f"{origin.name}/{table}", path, is_parquet=True, is_table=True)
            yield Opened(copy, origin, database)

    def _bucket(self, uri: str, is_alone: bool) -> Iterator[Opened]:
        store: Any = buckets
        if self.engine == "spark":
            from starhouse.spark_intake import remote as store
        files = [file for file in store.files_at(uri) if not is_hidden(file.name)]
        if not files:
            raise StarhouseError(f"There are no files at {uri}. Give a file or folder of reviews.")
        root = as_origin(uri)
        for file in files:
            origin = root if len(files) == 1 and root.name == file.name else root / file.name
            name = file.name if is_alone else "/".join(origin.parts[1:])

            def fetch(file: Any = file) -> tuple[Path, str | None]:
                path = self.unpacker.new_path()
                return path, file.fetch(path)

            yield from self._file(name, origin, uri, fetch)


def needs_converting(uri: str) -> StarhouseError:
    return StarhouseError(
        f"Spark cannot read {uri} in pieces. Save it as UTF-8 CSV, as JSON lines with a review on "
        "each, or as Parquet; or give it as a path that the executors see."
    )


def _as_local(source: Source) -> Source:
    is_file = isinstance(source, str) and source.startswith("file://")
    return Path(str(source).removeprefix("file://")) if is_file else source
