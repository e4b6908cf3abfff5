"""The steps of a build: survey, load, compare with what is stored, and only then fit and rate."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import pyarrow.parquet as pq

from starhouse.building import loading, plan, record, summary
from starhouse.building.progress import BuildProgress
from starhouse.building.record import Record
from starhouse.building.request import Request
from starhouse.errors import StarhouseError
from starhouse.history import format_1, guard, keeping, logs, report
from starhouse.history.comparing import Changes, Comparison
from starhouse.intake import precedents, remembering, surveying
from starhouse.intake.options import SURVEY_VARS

if TYPE_CHECKING:
    from starhouse.building.aside import Aside
    from starhouse.building.aside_folder import AsideFolder
    from starhouse.building.dbt_process import Dbt

NextVersion: TypeAlias = "Aside | AsideFolder"

LOADING_MODELS = ("+stg_reviews", "+stg_businesses", "+stg_users")
# These read the input or the survey's files, so none can be rebuilt without the others.
READING_MODELS = {"input_options", "input_files", "base_reviews", "base_businesses", "base_users"}


@dataclass
class Steps:
    request: Request
    asked: Record
    decided: loading.Loading
    project_folder: Path
    next_version: NextVersion
    progress: BuildProgress
    dbt_vars: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        stored = self.next_version.stored or Record()
        self.stored_format_1 = bool(stored.format_1_built_at)
        # A warehouse is upgraded whole.
        self.select = () if self.stored_format_1 else self.request.select
        # Real reviews owe nothing to the demo that they replace.
        starts_anew = stored.is_demo and self.request.action == "build" and not self.decided.is_demo
        self.stored = Record() if starts_anew else stored
        self.scratch = self.next_version.folder / "input"
        self.history: dict[str, Any] = {"action": self.request.action, "logs": {}}
        sources = list(map(str, self.decided.record.sources))
        self.handed_over = {"sources": sources, "history": self.history}
        self.dbt_vars |= self.decided.record.options | self.handed_over

    def run(self) -> list[str]:
        """Build the next version, and return the lines that say what came of it."""
        self.scratch.mkdir()
        if not self.loads():
            self.start()
            self.build("--select", *self.select, record.MODEL)
            return []
        listed = self.survey()
        self.start()
        chosen = ["--select", *self.select, record.MODEL, logs.REMOVED] if self.select else []
        changes = None
        if self.stored.files:
            self.build("--select", *LOADING_MODELS)
            changes = self.compare(listed)
            self.build(*chosen, "--exclude", *LOADING_MODELS)
        else:
            self.build(*chosen, *(LOADING_MODELS if chosen else ()))
        is_drop = self.request.action == "drop" or self.replaces
        if self.select:
            return list(report.counts(changes, is_drop)) if changes else []
        with self.next_version.reading(self.memory) as connection:
            connection.execute("use new")
            return [*summary.lines(connection), *report.lines(connection, changes, is_drop)]

    @property
    def memory(self) -> str | None:
        return self.request.memory if self.next_version.engine == "duckdb" else None

    @property
    def replaces(self) -> bool:
        return self.request.replace and bool(self.asked.sources)

    @cached_property
    def dbt(self) -> "Dbt":
        self.progress.step("starting dbt")
        from starhouse.building.dbt_process import Dbt  # slow, so bad input is refused first

        engine, verbose = self.next_version.engine, self.request.verbose
        # Beside the var survey, this only names the data in messages.
        data = "" if self.decided.is_demo else ", ".join(map(str, self.decided.reads))
        variables = {"STARHOUSE_DATA": data} | plan.memory_variables(self.request.memory, engine)
        path = self.next_version.path
        return Dbt(self.project_folder, path, self.dbt_vars, variables, verbose, engine=engine)

    @cached_property
    def selected(self) -> set[str]:
        if not (names := self.dbt.names(self.select)):
            raise StarhouseError(f"--select {' '.join(self.select)} matches no model or test.")
        return names

    def loads(self) -> bool:
        """Whether to read the input. Only a refresh of later models need not."""
        if not self.select:
            return True
        is_new = (
            self.request.action != "build"
            or self.asked.sources
            or self.asked.options.keys() & {*SURVEY_VARS, "max_rejected", "today"}
            or not self.stored.files
        )
        return bool(is_new or self.selected & READING_MODELS)

    def survey(self) -> list[dict[str, Any]]:
        """Hand dbt the survey of the input, and what is kept. Returns the rows of input_files."""
        self.progress.step("looking through the input")
        request, decided, engine = self.request, self.decided, self.next_version.engine
        options, kept = decided.record.options, decided.record.files
        with plan.environment(plan.memory_variables(request.memory, engine)):  # a URI starts Spark
            found = surveying.survey(
                decided.reads,
                self.scratch,
                options,
                engine,
                request.command,
                self.progress.detail,
                precedents.by_header(kept),
            )
        found.check()
        stored, is_added = self.stored, request.action == "add"
        listed = keeping.listed(found, stored.files, kept, engine, decided.is_demo, is_added)

        self.progress.step("copying the stored rows that stay")
        with self.next_version.reading(self.memory) as connection:
            table = keeping.hand_over(
                connection, "stored.staging", stored.files, listed, engine, self.scratch
            )
            if stored.files and not self.select:
                built_at = stored.format_1_built_at
                self.history["logs"] |= logs.write_reported(connection, self.scratch, built_at)
        pq.write_table(table, self.scratch / "survey")
        self.dbt_vars.clear()
        self.dbt_vars |= remembering.vars_to_keep(found, options) | self.handed_over
        self.dbt_vars["survey"] = str(self.scratch / "survey")
        return listed

    def start(self) -> None:
        if self.stored_format_1:
            with self.next_version.reading() as connection:
                format_1.check_names(connection, self.dbt.rebuilt_relations())
        keeps_models = bool(self.select and self.selected)
        self.next_version.start(self.dbt.rebuilt_relations(), keeps_models)

    def build(self, *selection: str) -> None:
        """Unit tests check the SQL, not the data, so they are left to `dbt test`."""
        command = ["build", "--fail-fast", "--exclude-resource-type", "unit_test"]
        command += ["--indirect-selection", "buildable", *selection]
        self.dbt.invoke(command, on_event=[self.progress.on_event])

    def compare(self, listed: list[dict[str, Any]]) -> Changes | None:
        """Stop if the input lacks much of what is stored."""
        self.progress.step("comparing with the stored reviews")
        with self.next_version.reading(self.memory) as connection:
            if not Comparison.is_possible(connection):
                return None
            comparison = Comparison(connection, self.stored.files, listed)
            changes = comparison.reviews()
            is_guarded = not (self.request.replace or self.stored.is_demo)
            if self.request.action == "build" and is_guarded:
                added = sum(bool(file.is_added and file.entity) for file in self.stored.files)
                dropped_too = added if self.asked.sources else 0
                target = self.next_version.target
                guard.check(comparison, changes, target, self.add_command(), dropped_too)
            if not self.replaces:
                dropped = loading.forgotten(self.decided) if self.decided.dropped else None
                self.history["logs"] |= logs.write_removed(comparison, self.scratch, dropped)
            else:
                self.history["logs"][logs.REMOVED] = None
        self.history["changes"] = asdict(changes)
        return changes

    def add_command(self) -> Sequence[str]:
        """This build's command as one that keeps what is stored."""
        typed = list(self.request.command[2:])
        if not self.request.command and self.request.warehouse:
            typed = ["--warehouse", str(self.request.warehouse)]
        is_typed = self.request.command and self.request.data
        return ["starhouse", "add", *(() if is_typed else map(str, self.decided.reads)), *typed]
