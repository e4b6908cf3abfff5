import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from starhouse.report.site import write_site


@pytest.fixture(scope="session")
def demo_site(demo_warehouse, tmp_path_factory):
    """The page of the demo's site."""
    folder = tmp_path_factory.mktemp("report")
    return write_site(Path(shutil.copy(demo_warehouse, folder)), folder / "site")


@pytest.fixture(scope="session")
def served_site(demo_site):
    """The address of that page on a web server."""
    handler = partial(SimpleHTTPRequestHandler, directory=demo_site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(params=["demo_site", "served_site"])
def site(request):
    """The demo's site, from disk and over HTTP."""
    return request.getfixturevalue(request.param)
