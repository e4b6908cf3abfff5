"""Time `starhouse build` beside the stock libraries, with peak memory and the warehouse's size.

python scripts/benchmarks/build_speed.py DATA_FOLDER [--baseline SCRIPT] [BUILD OPTIONS...]
"""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil

SAMPLE_SECONDS = 0.1


def measure(label: str, *arguments: str | Path, **options: Any) -> float:
    """Run Python, print its seconds and the peak memory of all its processes, return the former."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, **options)
    while process.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"{label} failed")
    seconds = time.perf_counter() - started
    print(f"{label:<24}{seconds:8.1f} s{peak / 1e9:8.2f} GB", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--baseline", default=Path(__file__).with_name("stock_build.py"))
    parser.add_argument("--alone", action="store_true", help="skip the baseline")
    arguments, build_options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        warehouse = Path(folder, "starhouse.duckdb")
        build = ["build", arguments.data, "--warehouse", warehouse, *build_options]
        seconds = measure("starhouse build", "-m", "starhouse", *build)
        read = sum(path.stat().st_size for path in arguments.data.iterdir())
        print(f"The warehouse is {warehouse.stat().st_size / read:.0%} of the input's size.")
        if not arguments.alone:
            stock = Path(folder, "stock.duckdb")
            baseline = measure("stock libraries", arguments.baseline, arguments.data, stock)
            print(f"Starhouse is {baseline / seconds:.1f} times as fast.")


if __name__ == "__main__":
    main()
