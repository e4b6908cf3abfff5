"""What the command and the Python API ask of a build."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal


@dataclass(frozen=True)
class Request:
    """The fields are the options of `starhouse build`. Those that set a var are in `options`."""

    data: Sequence[Any] = ()
    action: Literal["build", "add", "drop"] = "build"
    warehouse: Path | None = None
    options: dict[str, Any] = field(default_factory=dict)
    select: Sequence[str] = ()
    engine: str | None = None
    memory: str | None = None
    replace: bool = False
    verbose: bool = False
    # As it was typed, so that a message can offer it again with another option.
    command: Sequence[str] = ()
