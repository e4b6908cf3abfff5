"""Time the explorer with many businesses: writing it, opening it, filtering and sorting.

A warehouse's businesses are copied, with their details but not their reviews, until there are
enough. The copies get their own ids, names, cities and ratings, so that searches and sorts have
real work to do.
"""

import argparse
import re
import statistics
import tempfile
import time
from pathlib import Path

import duckdb
from playwright.sync_api import Page

from benchmarks.chromium import SETTLED, launch
from starhouse.report.data_scripts import QUERIES
from starhouse.report.site import write_site
from starhouse.warehouse import literal

REPEATS = 5
CITIES_PER_CITY = 300
NOT_COPIED = {"fct_reviews", "fct_review_aspects", "rpt_unusual_reviews", "dim_group_members"}
VARIED = {
    "business_id": "if(copy = 0, business_id, left(md5(business_id || copy), 22))",
    "display_name": "display_name || ' ' || copy",
    "city": f"city || ' ' || copy % {CITIES_PER_CITY}",
    **{
        column: f"{column} + (hash(business_id, copy, '{column}') % 10000) / 50000 - 0.1"
        for column in ["rating", "rating_trend", "mean_stars", "latitude", "longitude"]
    },
}
ACTIONS = {
    "search, one letter": "q=e",
    "search, two words": "q=the+12",
    "filter by segment": "segment=Restaurants",
    "filter by status and reviews": "status=any&reviews=20",
    "sort by plain mean": "sort=mean",
    "sort by biggest fall": "sort=fall",
}
# From changing the address, as every control does, until the new view has been painted.
TIME_CHANGE = """async (state) => {
    const start = performance.now();
    const changed = new Promise((done) => new MutationObserver(done).observe(
        document.querySelector("main"), {childList: true, subtree: true}));
    const handled = new Promise((done) => addEventListener("hashchange", done));
    location.hash = state;
    await Promise.all([handled, changed]);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def marts_read() -> set[str]:
    queries = "".join(path.read_text() for path in QUERIES.rglob("*.sql"))
    return set(re.findall(r"(?:from|join) ((?:dim|fct|rpt)_\w+)", queries))


def multiply(source: Path, target: Path, businesses: int) -> int:
    """Write a warehouse whose marts hold at least `businesses` businesses; return how many."""
    with duckdb.connect(target) as connection:
        connection.execute(f"attach {literal(source)} as source (read_only)")
        [(found,)] = connection.sql("select count(*) from source.fct_business_ratings").fetchall()
        copies = -(-businesses // found)
        marts = {mart for (mart,) in connection.sql("show tables from source.main").fetchall()}
        for mart in marts & marts_read():
            query = f"from source.{mart}"
            columns = connection.sql(query).columns
            if "business_id" in columns and mart not in NOT_COPIED:
                chosen = ", ".join(f"{VARIED.get(name, name)} as {name}" for name in columns)
                query = f"select {chosen} {query}, range({copies}) as copies (copy)"
            connection.execute(f"create table {mart} as {query}")
    return found * copies


def time_page(page: Page, url: str) -> dict[str, float]:
    """Milliseconds to open the site, and for each action."""
    page.goto(f"{url}#view=list", wait_until="commit")
    painted = "() => document.querySelector('a.name')?.offsetHeight && performance.now()"
    timings = {"open, until the list shows": page.wait_for_function(painted).json_value()}
    page.evaluate(TIME_CHANGE, "q=s")
    timings["open, until a search is answered"] = page.evaluate("performance.now()")
    page.wait_for_function(SETTLED)
    timings["open, until the plot shows"] = page.evaluate("performance.now()")
    for action, state in ACTIONS.items():
        timings[action] = page.evaluate(TIME_CHANGE, state)
        page.wait_for_function(SETTLED)
    business = page.locator("a.name").last.get_attribute("href")
    timings["open a business"] = page.evaluate(TIME_CHANGE, business)
    page.close()
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warehouse", type=Path, help="a built warehouse, such as demo.duckdb")
    parser.add_argument("--businesses", type=int, default=150_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        large, folder = Path(scratch, "large.duckdb"), Path(scratch, "site")
        count = multiply(arguments.warehouse, large, arguments.businesses)
        start = time.perf_counter()
        index = write_site(large, folder)
        seconds = time.perf_counter() - start
        size = sum(path.stat().st_size for path in folder.rglob("*"))
        print(f"{count:,} businesses: {size / 1e6:,.0f} MB written in {seconds:.1f} s")
        with launch() as browser:
            runs = [time_page(browser.new_page(), index.as_uri()) for _ in range(REPEATS)]
    print(f"{'milliseconds':34}{'median':>8}{'slowest':>9}")
    for action in runs[0]:
        times = [run[action] for run in runs]
        print(f"{action:34}{statistics.median(times):8.0f}{max(times):9.0f}")


if __name__ == "__main__":
    main()
