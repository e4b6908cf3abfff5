"""Time everything else that a user calls, on a folder of Yelp's three JSON files.

python scripts/benchmarks/commands.py DATA_FOLDER [--warehouse BUILT_FROM_IT] [--only WORD...]
"""

import argparse
import os
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb

from benchmarks.measuring import measure
from starhouse import project

DBT = Path(sys.executable).with_name("dbt")
TEXT = "The soup was cold and nobody cared."
LOAD = ["--select", "+stg_reviews", "+stg_users", "+stg_businesses"]
COPIES = {"CSV": "csv", "gzipped JSON": "json.gz", "Parquet": "parquet"}


class Bench:
    def __init__(self, data: Path, scratch: Path, only: list[str]) -> None:
        self.data, self.scratch, self.only = data, scratch, only

    def wants(self, label: str) -> bool:
        return not self.only or any(word in label for word in self.only)

    def time(self, label: str, *arguments: str | Path, **variables: str) -> None:
        if self.wants(label):
            environment = os.environ | variables
            measure(label, "-m", "starhouse", *arguments, cwd=self.scratch, env=environment)

    def demos(self) -> None:
        """With empty caches, a build compiles the kernels and parses the project."""
        caches = dict.fromkeys(["NUMBA_CACHE_DIR", "XDG_CACHE_HOME"], str(self.scratch / "cache"))
        for folder, label in enumerate(["the demo, first run", "the demo, again"]):
            (self.scratch / str(folder)).mkdir()
            self.time(label, "build", "--warehouse", f"{folder}/demo.duckdb", **caches)

    def readers(self, warehouse: Path) -> None:
        with duckdb.connect(warehouse, read_only=True) as connection:
            busiest = "select max_by(business_id, review_count) from fct_business_ratings"
            [(business,)] = connection.sql(busiest).fetchall()
            if self.wants("predict, every review"):
                connection.sql(
                    r"select regexp_replace(text, '\s+', ' ', 'g') from fct_reviews"
                ).to_csv(str(self.scratch / "texts.txt"), header=False, quotechar="")
        at = ["--warehouse", str(warehouse)]
        self.time("sql", "sql", *at, "from fct_business_ratings order by rating desc limit 10")
        self.time("explain", "explain", *at, "--", business)
        self.time("predict, one text", "predict", *at, TEXT)
        self.time("predict, every review", "predict", *at, "--file", "texts.txt")
        self.time("report", "report", *at, "site")
        for name in ("parquet", "csv", "hyper", "xlsx"):
            self.time(f"export {name}", "export", *at, name, "--format", name)

    def plain_dbt(self) -> None:
        settings = {
            "STARHOUSE_DATA": self.data,
            "STARHOUSE_WAREHOUSE": self.scratch / "plain.duckdb",
            "DBT_TARGET_PATH": self.scratch / "target",
            "DBT_LOG_PATH": self.scratch / "target",
        }
        variables = os.environ | {name: str(value) for name, value in settings.items()}
        for verb in ("parse", "run", "test") if self.wants("dbt") else ():
            measure(f"dbt {verb}", DBT, verb, env=variables, cwd=project.shipped())

    def loads(self) -> None:
        for number, (label, source) in enumerate(self._forms()):
            self.time(label, "build", source, "--warehouse", f"load_{number}.duckdb", *LOAD)

    def _forms(self) -> Iterator[tuple[str, Path]]:
        yield "load JSON", self.data
        for name, suffix in COPIES.items():
            if self.wants(f"load {name}"):
                (folder := self.scratch / f"as_{suffix}").mkdir()
                for file in self.data.glob("*.json"):
                    copy = folder / f"{file.stem}.{suffix}"
                    duckdb.execute("copy (from read_json($1)) to $2", [str(file), str(copy)])
                yield f"load {name}", folder
        if self.wants("load tar.gz"):
            with tarfile.open(self.scratch / "data.tar.gz", "w:gz", compresslevel=1) as archive:
                archive.add(self.data, "data")
            yield "load tar.gz", self.scratch / "data.tar.gz"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--warehouse", type=Path, help="skip the build")
    parser.add_argument("--only", nargs="+", default=[], help="what has one of these in its label")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.data.resolve(), Path(folder), arguments.only)
        bench.time("--help", "--help")
        bench.demos()
        warehouse = (arguments.warehouse or bench.scratch / "built.duckdb").resolve()
        if not arguments.warehouse:
            measure("build", "-m", "starhouse", "build", bench.data, "--warehouse", warehouse)
        bench.readers(warehouse)
        bench.loads()
        bench.plain_dbt()
        bench.time("build --study", "build", bench.data, "--study", "--warehouse", "study.duckdb")


if __name__ == "__main__":
    main()
