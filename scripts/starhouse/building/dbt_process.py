"""Run dbt in this process."""

import hashlib
import io
import os
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field, replace
from multiprocessing.dummy import DummyProcess
from pathlib import Path
from typing import Any

import platformdirs
import yaml
from dbt.adapters.base import impl as base_adapter
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest
from dbt.contracts.graph.nodes import CompiledNode
from dbt_common.events.base_types import EventMsg

from starhouse.building import failures
from starhouse.building.plan import environment
from starhouse.errors import StarhouseError
from starhouse.intake.options import SURVEY_VARS

BASE_FLAG_COUNT = len(base_adapter.DEFAULT_BASE_BEHAVIOR_FLAGS)
STRAGGLER_SECONDS = 10
INPUT_VARS = ("sources", "survey", "history", *SURVEY_VARS)  # read only when models run


@dataclass
class Dbt:
    """A project, to be run with one warehouse, one set of vars and some environment variables."""

    project: Path
    warehouse: Path
    dbt_vars: Mapping[str, Any]
    variables: Mapping[str, str] = field(default_factory=dict)
    verbose: bool = False
    manifest: Manifest | None = None
    engine: str = "duckdb"

    def parse(self) -> Manifest:
        """Parse the project once, for all later commands.

        dbt reuses its last parse if the settings are equal, so those that name the input are left
        out, and the result is kept in the user's cache.
        """
        if self.manifest is None:
            options = {name: self.dbt_vars[name] for name in self.dbt_vars.keys() - INPUT_VARS}
            neutral = replace(
                self,
                warehouse=Path(self.warehouse.name),
                dbt_vars=options,
                variables={"STARHOUSE_DATA": "", "STARHOUSE_MEMORY": "1GB", "PWD": ""},
            )
            self.manifest = neutral._invoke(["parse"], self._cache())
        return self.manifest

    def rebuilt_relations(self) -> set[tuple[str, str]]:
        """The schema and name of all that a build makes from nothing, or would if enabled."""
        manifest = self.parse()
        disabled = (node for nodes in manifest.disabled.values() for node in nodes)
        nodes: list[Any] = [*manifest.nodes.values(), *disabled]
        return {
            (node.schema.lower(), node.alias.lower())
            for node in nodes
            if node.resource_type == "model" and node.config.materialized in ("table", "view")
        }

    def names(self, selection: Sequence[str]) -> set[str]:
        """The models and tests that a selection stands for."""
        with redirect_stdout(io.StringIO()):
            return set(self.invoke(["list", "--output", "name", "--select", *selection]))

    def invoke(
        self, arguments: Sequence[str], on_event: Sequence[Callable[[EventMsg], None]] = ()
    ) -> Any:
        """Run a dbt command and return its result. A failure becomes a few lines for the user."""
        for node in self.parse().nodes.values():
            if isinstance(node, CompiledNode):  # or dbt would leave out its ephemeral models
                node.compiled = node.extra_ctes_injected = False
        return self._invoke(arguments, self.warehouse.parent / "target", on_event)

    def _cache(self) -> Path:
        """A folder for this project's parse. A home that is read-only gets no cache."""
        project_key = hashlib.sha256(bytes(self.project)).hexdigest()[:16]
        folder = platformdirs.user_cache_path("starhouse") / project_key / self.engine
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        return folder if os.access(folder, os.W_OK) else self.warehouse.parent / "target"

    def _invoke(
        self,
        arguments: Sequence[str],
        target: Path,
        on_event: Sequence[Callable[[EventMsg], None]] = (),
    ) -> Any:
        flags = [
            *("--project-dir", str(self.project), "--profiles-dir", str(self.project)),
            *("--target", self.engine),
            *("--target-path", str(target.absolute()), "--no-write-json"),
            *("--log-path", str(target.absolute()), "--log-level-file", "none"),
            *("--log-level", "info" if self.verbose else "none"),
            *("--vars", yaml.safe_dump(dict(self.dbt_vars))),
        ]
        own = {"STARHOUSE_WAREHOUSE": str(self.warehouse), "STARHOUSE_KEEP_OPEN": "True"}
        threads_before = set(threading.enumerate())
        with environment({**own, **self.variables}):
            outcome = dbtRunner(self.manifest, list(on_event)).invoke([*arguments, *flags])
        # If dbt fails to cancel its other models, they go on writing in the folder of the build.
        for thread in set(threading.enumerate()) - threads_before:
            if isinstance(thread, DummyProcess) and not outcome.success:
                thread.join(STRAGGLER_SECONDS)
        DuckDBConnectionManager.close_all_connections()
        # Each adapter adds its flags to this list, which would make every later command slower.
        del base_adapter.DEFAULT_BASE_BEHAVIOR_FLAGS[BASE_FLAG_COUNT:]
        if isinstance(outcome.exception, KeyboardInterrupt):
            raise outcome.exception
        if not outcome.success:
            raise StarhouseError(failures.explain(outcome))
        return outcome.result
