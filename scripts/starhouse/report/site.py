"""Assemble the site from its page, the charting library and the warehouse's marts."""

from importlib.resources import files
from pathlib import Path

from starhouse import output_folder, warehouse
from starhouse.report.data_scripts import write_data

STATIC = Path(__file__).with_name("static")


def write_site(source: Path, folder: Path, with_reviews: bool = True) -> Path:
    """Write the site of the warehouse at `source` into `folder`, and return its page."""
    with (
        warehouse.reading(source) as connection,
        output_folder.staged(folder, "report", remove_stale=True) as staging,
    ):
        write_data(connection, staging / "data", with_reviews)
        # Bytes alone: the copies must not inherit the modes of a read-only installation.
        for name, content in _fixed_files().items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(content)
    return folder / "index.html"


def _fixed_files() -> dict[str, bytes]:
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    own = {name: (STATIC / name).read_bytes() for name in output_folder.files_under(STATIC)}
    return {**own, "vendor/plotly.min.js": plotly.read_bytes()}
