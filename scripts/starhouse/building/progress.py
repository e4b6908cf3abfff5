"""Show how far a build has come: a live bar, and a line for each long step."""

import html
import time
from typing import Any, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from starhouse.terminal import printable

LONG_STEP_SECONDS = 2


class NotebookBar:
    """A bar in a Jupyter cell. Rich's own would need ipywidgets."""

    def __init__(self) -> None:
        from IPython.display import display

        self._output = display({"text/plain": ""}, raw=True, display_id=True)

    def show(self, name: str, done: float, total: float | None) -> None:
        share = f' value="{done / total:.3f}"' if total else ""
        bar = f"<progress{share}></progress> {html.escape(name)}"
        self._output.update({"text/html": bar, "text/plain": name}, raw=True)

    def clear(self) -> None:
        self._output.update({"text/plain": ""}, raw=True)


class BuildProgress:
    def __init__(self, live: bool) -> None:
        in_notebook = Console().is_jupyter  # where standard error is shown as a warning
        self._cell = NotebookBar() if live and in_notebook else None
        console = Console(
            stderr=not in_notebook, force_jupyter=False, highlight=False, markup=False
        )
        self._bar = Progress(
            SpinnerColumn(),
            BarColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=console,
            transient=True,
            disable=in_notebook or not (live and console.is_terminal),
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
        if self._cell:
            self._cell.clear()

    def step(self, name: str) -> None:
        """Start a step that lasts until the next."""
        ended, seconds = self._step, time.monotonic() - self._started
        self._step, self._started = name, time.monotonic()
        self._report(ended, seconds)
        self._show(name)

    def detail(self, text: str) -> None:
        """Say what the present step is at."""
        self._bar.update(self._task, description=f"{self._step}: {printable(text)}")

    def on_event(self, event: Any) -> None:
        """Follow dbt, which announces each model and test. On Spark, several run at once."""
        if event.info.name == "LogStartLine":
            self.step("")
            name, done = event.data.node_info.node_name, event.data.index - 1
            self._show(name, done, event.data.total)
        elif event.info.name in ("LogModelResult", "LogTestResult"):
            self._report(event.data.node_info.node_name, event.data.execution_time)

    def _show(self, name: str, done: int | None = None, total: int | None = None) -> None:
        self._bar.update(self._task, description=name, completed=done, total=total)
        if self._cell and name:
            [task] = self._bar.tasks
            self._cell.show(name, task.completed, task.total)

    def _report(self, name: str, seconds: float) -> None:
        if name and seconds >= LONG_STEP_SECONDS:
            self._bar.console.print(f"{seconds:7.1f} s  {name}", soft_wrap=True)
