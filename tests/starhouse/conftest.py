import shutil

import duckdb
import pytest

LOCAL = ("file:", "http://127.0.0.1:")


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
    from benchmarks import chromium

    with chromium.launch() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A page that fails its test if it logs an error or asks for anything that is not local."""
    opened, faults = browser.new_page(), []
    opened.on("pageerror", lambda error: faults.append(error.stack))
    opened.on("console", lambda line: line.type == "error" and faults.append(line.text))
    opened.on("request", lambda sent: sent.url.startswith(LOCAL) or faults.append(sent.url))
    yield opened
    opened.close()
    assert faults == []
