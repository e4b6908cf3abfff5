"""Show how far a build has come: a live bar on a terminal, and a line for each long step."""

import time
from typing import Any, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

LONG_STEP_SECONDS = 2


class BuildProgress:
    def __init__(self, live: bool) -> None:
        console = Console(stderr=True, highlight=False, markup=False)
        self._bar = Progress(
            SpinnerColumn(),
            BarColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            disable=not (live and console.is_terminal),
            refresh_per_second=4,
        )
        self._task = self._bar.add_task("", total=None)
        self._step = ""
        self._started = time.monotonic()

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def step(self, name: str) -> None:
        """Start a step that lasts until the next."""
        ended, seconds = self._step, time.monotonic() - self._started
        self._step, self._started = name, time.monotonic()
        self._report(ended, seconds)
        self._bar.update(self._task, description=name)

    def on_event(self, event: Any) -> None:
        """Follow dbt, which announces each model and test. On Spark, several run at once."""
        if event.info.name == "LogStartLine":
            self.step("")
            name, done = event.data.node_info.node_name, event.data.index - 1
            self._bar.update(self._task, description=name, completed=done, total=event.data.total)
        elif event.info.name in ("LogModelResult", "LogTestResult"):
            self._report(event.data.node_info.node_name, event.data.execution_time)

    def _report(self, name: str, seconds: float) -> None:
        if name and seconds >= LONG_STEP_SECONDS:
            self._bar.console.print(f"{seconds:7.1f} s  {name}", soft_wrap=True)
