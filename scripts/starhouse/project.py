"""Where the dbt project is: the one that is shipped, or a user's own that has it as a package."""

import shutil
from pathlib import Path
from typing import Any

import yaml

from starhouse.errors import StarhouseError

NAME = "starhouse"
PARTS = ("dbt_project.yml", "profiles.yml", "dbt_project")
DEFAULTS = "starhouse_defaults"
OUTDATED_COPY = """\
{folder} is a copy of Starhouse 0.1's models, which this release cannot run. To upgrade it:
  1. Run `starhouse init NEW_FOLDER`. That project holds only your own files, and survives upgrades.
  2. Move the warehouse there, and the models that you added to its dbt_project/models.
  3. Move any list that you edited to its dbt_project/models/reference, as the README there says."""


def settings(project: Path) -> dict[str, Any]:
    try:
        return yaml.safe_load((project / "dbt_project.yml").read_bytes()) or {}
    except yaml.YAMLError as error:
        raise StarhouseError(f"{project / 'dbt_project.yml'} is not valid YAML: {error}") from None


def default_vars(project: Path) -> dict[str, Any]:
    """Starhouse's vars, with those that the project sets or adds."""
    own = dict(settings(project).get("vars") or {})
    defaults = own.pop(DEFAULTS, None) or settings(shipped())["vars"][DEFAULTS]
    scoped = own.pop(NAME, None) or {}
    return defaults | own | scoped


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
    """This folder if it is a clone or comes from `starhouse init`, else the shipped project."""
    here = Path.cwd()
    own = settings(here) if is_project(here) else {}
    if own.get("name") == NAME:
        if DEFAULTS not in (own.get("vars") or {}):
            raise StarhouseError(OUTDATED_COPY.format(folder=here))
        return here
    if own.get("profile") == NAME:
        link_package(here)
        return here
    return shipped()


def link_package(project: Path) -> None:
    """Do as `dbt deps` would for the shipped project, so that its SQL matches this Python code."""
    link = project / "dbt_packages" / NAME
    if link.resolve() == shipped().resolve():
        return
    if link.is_symlink():
        link.unlink()
    shutil.rmtree(link, ignore_errors=True)
    link.parent.mkdir(exist_ok=True)
    try:
        link.symlink_to(shipped(), target_is_directory=True)
    except OSError:  # Windows allows links only to some users
        copy_files(shipped(), link, PARTS)


def copy_files(source: Path, folder: Path, parts: tuple[str, ...]) -> None:
    for part in parts:
        for file in [source / part, *(source / part).rglob("*")]:
            if file.is_file() and "__pycache__" not in file.parts:
                copy = folder / file.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)  # not the permissions: an install may be read-only
