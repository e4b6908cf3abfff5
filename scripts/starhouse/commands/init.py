"""Make a dbt project for models of your own, with Starhouse as its package."""

import argparse
import json
from pathlib import Path

from starhouse.errors import StarhouseError

TEMPLATE = Path(__file__).parent.parent / "template"
PACKAGES = """\
# The installed Starhouse, so that upgrading it upgrades the models. If it moves, `starhouse build`
# finds it again; only `dbt deps` needs this path.
packages:
  - local: {path}
"""
IGNORED = ["dbt_packages/", "logs/", "target/", "package-lock.yml", "*.duckdb*", "*.spark/"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to put the project")


def run(arguments: argparse.Namespace) -> None:
    from starhouse import project

    folder: Path = arguments.folder
    for part in (*project.PARTS, "packages.yml"):
        if (folder / part).exists():
            raise StarhouseError(f"{folder / part} already exists. Choose another folder.")
    project.copy_files(TEMPLATE, folder, project.PARTS)
    project.copy_files(project.shipped(), folder, ("profiles.yml",))
    path = json.dumps(str(project.shipped()), ensure_ascii=False)
    (folder / "packages.yml").write_text(PACKAGES.format(path=path), "utf-8")
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("".join(f"{line}\n" for line in IGNORED))
    project.link_package(folder)
    print(f"Made a project in {folder}. Add your models under dbt_project/models.")
    print("In that folder, `starhouse build` and plain `dbt` build them along with Starhouse's.")
