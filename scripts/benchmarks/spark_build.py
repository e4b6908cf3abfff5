"""Time `starhouse build` on two Spark executors, with peak memory and the slowest models.

python scripts/benchmarks/spark_build.py DATA_FOLDER [--warehouse FOLDER] [BUILD OPTIONS...]
"""

import argparse
import os
import re
import tempfile
from pathlib import Path

from benchmarks.measuring import measure

SLOWEST = 15
STEP = re.compile(r"^ *([\d.]+) s  (.+)$", re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--warehouse", type=Path, help="keep the result there")
    parser.add_argument("--executor-mib", type=int, default=2048, help="each one's heap")
    parser.add_argument("--memory", default="2GiB", help="the driver's heap")
    arguments, build_options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "spark-defaults.conf").write_text(
            f"spark.master local-cluster[2,1,{arguments.executor_mib}]\n"
            f"spark.executor.memory {arguments.executor_mib}m\n"
        )
        environment = os.environ | {"SPARK_CONF_DIR": scratch, "SPARK_LOCAL_IP": "127.0.0.1"}
        warehouse = arguments.warehouse or Path(scratch, "starhouse.spark")
        build = ["build", arguments.data, "--engine", "spark", "--warehouse", warehouse]
        build += ["--memory", arguments.memory, *build_options]
        log = Path(scratch, "progress")
        with log.open("w") as progress:
            try:
                measure("on Spark", "-m", "starhouse", *build, env=environment, stderr=progress)
            except SystemExit:
                print(log.read_text())
                raise
        print(f"The warehouse is {size(warehouse) / size(arguments.data):.0%} of the input's size.")
        print("The slowest steps, of which up to four run at once:")
        steps = [(float(seconds), name) for seconds, name in STEP.findall(log.read_text())]
        for seconds, name in sorted(steps, reverse=True)[:SLOWEST]:
            print(f"{seconds:8.1f} s  {name}")


def size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


if __name__ == "__main__":
    main()
