"""A cache of compiled kernels that notices a change in anything a kernel is compiled from.

Numba's own watches only the kernel's file. It would keep the old code of a step or a constant from
another file, and an upgrade would give wrong scores without a word.
"""

import ast
import functools
import hashlib
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache

PACKAGE = Path(__file__).parent


class KernelCache(FunctionCache):
    def __init__(self, function: Any) -> None:
        super().__init__(function)
        # Read now: by the first call, an upgrade may have replaced the files of a running program.
        self._sources = source_digest(Path(function.__code__.co_filename))

    def _index_key(self, *arguments: Any) -> Any:
        return (*super()._index_key(*arguments), self._sources)


@functools.cache
def source_digest(module: Path) -> str:
    """A hash of a module and of all in this package that it imports, directly or not."""
    files, pending = set(), [module]
    while pending:
        if (file := pending.pop()) not in files:
            files.add(file)
            pending += _dependencies(file)
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in sorted(files))).hexdigest()


@functools.cache
def _dependencies(file: Path) -> list[Path]:
    """The modules that a module imports at its top and, for a package, its data files."""
    if file.suffix != ".py":
        return []
    names: list[str] = []
    for statement in ast.parse(file.read_bytes()).body:
        if isinstance(statement, ast.Import):
            names += (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            names += (statement.module, *(f"{statement.module}.{a.name}" for a in statement.names))
    ours = [name.split(".")[1:] for name in names if name.startswith(f"{PACKAGE.name}.")]
    paths = [PACKAGE.joinpath(*parts) for parts in ours]
    found = [path / "__init__.py" if path.is_dir() else path.with_suffix(".py") for path in paths]
    if file.name == "__init__.py":
        found += (path for path in file.parent.iterdir() if path.suffix != ".py")
    return list(filter(Path.is_file, found))
