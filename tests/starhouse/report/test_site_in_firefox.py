"""Each view in Firefox. Playwright needs its own build of that, so this speaks WebDriver BiDi."""

import itertools
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from websockets.sync.client import connect

from benchmarks.chromium import SETTLED
from demo.world import generate

pytestmark = pytest.mark.browser

SHOWN = f"""(async () => {{
    while (!({SETTLED})()) await new Promise((resume) => setTimeout(resume, 50));
    return document.querySelector("main").innerText;
}})()"""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """A function that sends a command, and returns its result."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox."
    profile = tmp_path_factory.mktemp("firefox")
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    numbers = itertools.count()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "ws://" in line)
            with connect(f"{address}/session", proxy=None) as socket:

                def send(method, **params):
                    socket.send(
                        json.dumps({"id": next(numbers), "method": method, "params": params})
                    )
                    reply = json.loads(socket.recv(timeout=120))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


def test_every_view_shows(firefox, site):
    url = site.as_uri() if isinstance(site, Path) else site
    for state, expected in {
        "q=aurore+cafe": ["Café Aurore Imaginaire", "Larger dots"],
        f"business={generate().bad_branch.business_id}": ["Worth about", "Rating at the time"],
        "group=Burger+Zeppelin": ["Which branch has which problem"],
        "view=reviews&q=rude&tone=complaint": ["was rude"],
        "view=method": ["Confusion matrix"],
    }.items():
        tab = {"context": firefox("browsingContext.create", type="tab")["context"]}
        firefox("browsingContext.navigate", **tab, url=f"{url}#{state}", wait="complete")
        shown = firefox("script.evaluate", target=tab, expression=SHOWN, awaitPromise=True)
        assert [text for text in expected if text not in shown["result"]["value"]] == []
        firefox("browsingContext.close", **tab)
