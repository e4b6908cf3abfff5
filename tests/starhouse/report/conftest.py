import shutil
from pathlib import Path

import duckdb
import pytest

from benchmarks import chromium
from starhouse.report.site import write_site


@pytest.fixture(scope="session")
def demo_site(demo_warehouse, tmp_path_factory):
    """The page of the demo's site."""
    folder = tmp_path_factory.mktemp("report")
    return write_site(Path(shutil.copy(demo_warehouse, folder)), folder / "site")


@pytest.fixture
def altered(demo_warehouse, tmp_path):
    """Make a copy of the demo, change it with a function of a connection, and return its path."""

    def alter(change):
        path = shutil.copy(demo_warehouse, tmp_path / "altered.duckdb")
        with duckdb.connect(path) as connection:
            change(connection)
        return path

    return alter


# Not for the whole session: Playwright keeps an event loop running in the thread while it is open.
@pytest.fixture(scope="module")
def browser():
    with chromium.launch() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A page that fails its test if it logs an error or asks for anything but a local file."""
    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error.stack))
    opened.on("console", lambda line: line.type == "error" and faults.append(line.text))
    opened.on("request", lambda sent: sent.url.startswith("file:") or faults.append(sent.url))
    yield opened
    opened.close()
    assert faults == []
