"""Ways for tests to use the site."""

from pathlib import Path

from playwright.sync_api import expect

from benchmarks.chromium import SETTLED

expect.set_options(timeout=30_000)


def visit(page, site, state=""):
    """Open a view afresh. `site` is the page's path or its address."""
    page.goto("about:blank")
    page.goto(f"{site.as_uri() if isinstance(site, Path) else site}#{state}")
    page.wait_for_function(SETTLED)


def card(page, title):
    return page.locator(".card", has=page.get_by_role("heading", name=title))


def menu(page, label):
    return page.get_by_role("combobox", name=label)
