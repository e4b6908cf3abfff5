"""Time `starhouse build` beside the stock libraries, with peak memory and the warehouse's size.

python scripts/benchmarks/build_speed.py DATA_FOLDER [--baseline SCRIPT] [BUILD OPTIONS...]
"""

import argparse
import tempfile
from pathlib import Path

from benchmarks.measuring import measure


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
        print(f"The warehouse is {warehouse.stat().st_size / read:.1%} of the input's size.")
        if not arguments.alone:
            stock = Path(folder, "stock.duckdb")
            baseline = measure("stock libraries", arguments.baseline, arguments.data, stock)
            print(f"Starhouse is {baseline / seconds:.1f} times as fast.")


if __name__ == "__main__":
    main()
