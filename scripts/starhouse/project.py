"""Where the dbt project is."""

from pathlib import Path
from typing import Any

import yaml

PARTS = ("dbt_project.yml", "profiles.yml", "dbt_project")


def settings(project: Path) -> dict[str, Any]:
    return yaml.safe_load((project / "dbt_project.yml").read_bytes()) or {}


def default_vars(project: Path) -> dict[str, Any]:
    return settings(project)["vars"]["starhouse_defaults"]


def is_project(folder: Path) -> bool:
    return all((folder / part).exists() for part in PARTS)


def shipped() -> Path:
    """The project that came with this package. A checkout's is live; a wheel carries a copy."""
    package = Path(__file__).resolve().parent
    checkout = package.parent.parent
    return checkout if is_project(checkout) else package / "project"


def demo() -> Path:
    return shipped() / "dbt_project" / "demo"


def current() -> Path:
    """The user's own copy if this folder is one, else the shipped project."""
    here = Path.cwd()
    return here if is_project(here) and settings(here).get("name") == "starhouse" else shipped()
