"""Make the user's files readable for staging, which does all the interpreting and validating."""

from pathlib import Path
from typing import Any

from starhouse.intake.options import add_arguments, option_vars

__all__ = ["add_arguments", "option_vars", "prepare"]


def prepare(
    paths: list[Path], scratch: Path, dbt_vars: dict[str, Any], keeps_gzip: bool = False
) -> dict[str, Any]:
    """Unpack and convert into `scratch` what DuckDB cannot read, and list the files for staging.

    With `keeps_gzip`, gzipped UTF-8 text is left for Spark's executors to unpack.
    """
    from starhouse.intake.files import find_files
    from starhouse.intake.unpacking import Unpacker

    unpacker = Unpacker(scratch, dbt_vars.get("encoding"), keeps_gzip)
    entries = [entry for name, path in find_files(paths) for entry in unpacker.open(name, path)]
    return {"input_files": sorted(entries, key=lambda entry: entry["name"])}
