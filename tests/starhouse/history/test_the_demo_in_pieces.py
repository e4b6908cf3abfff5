"""Files that are added in any order give the marts of one build, and each build is logged."""

import gzip
import random
import shutil
from datetime import timedelta

import duckdb
import pytest

from comparing import differences
from support import DEMO_DATA, ROOT, dbt

# These tell of the files and the builds, and not of the reviews.
OF_THE_INPUT = ("intake", "history")


def demo_in_pieces(folder, seed):
    """Each row is in one of three pieces, and a fifth of them are in a second one as well."""
    chance = random.Random(seed)
    lines = gzip.decompress((DEMO_DATA / "review.json.gz").read_bytes()).splitlines(keepends=True)
    pieces = {folder / f"piece {number}.json": [] for number in range(3)}
    for line in chance.sample(lines, len(lines)):
        for piece in chance.sample(list(pieces), 1 + (chance.random() < 0.2)):
            pieces[piece].append(line)
    for piece, content in pieces.items():
        piece.write_bytes(b"".join(content))
    first, *others = ([piece] for piece in chance.sample(list(pieces), len(pieces)))
    lists = [shutil.copy(DEMO_DATA / f"{name}.json.gz", folder) for name in ("business", "user")]
    return [first, *chance.sample([*others, lists], len(others) + 1)]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_the_staged_rows_are_the_same(shop, demo, seed):
    for files in demo_in_pieces(shop.folder, seed):
        shop.run("add", *files)
    for entity in ("reviews", "businesses", "users"):
        query = f"from staging.stg_{entity} order by all"
        assert shop.rows(query) == demo.sql(query).fetchall()


@pytest.mark.slow
def test_the_marts_are_the_same(shop, demo):
    *earlier, last = demo_in_pieces(shop.folder, seed=0)
    for files in earlier:
        shop.run("add", *files)
    shop.run("add", *last, select=())

    names = [name for (name,) in demo.sql("show tables").fetchall()]
    left_out = [ROOT / "dbt_project/models/marts" / folder for folder in OF_THE_INPUT]
    marts = set(names) - {path.stem for folder in left_out for path in folder.iterdir()}
    with duckdb.connect("starhouse.duckdb", read_only=True) as added:
        found = {mart: differences(demo.table(mart), added.table(mart))[:3] for mart in marts}
    assert len(found) > 40
    assert {mart: each for mart, each in found.items() if each} == {}


@pytest.mark.slow
def test_what_was_reported_stays_when_it_is_restated(shop, demo_warehouse):
    shutil.copy(demo_warehouse, "starhouse.duckdb")
    [(business_id, name, rating, day)] = shop.rows("""
        select business_id, display_name, rating, as_of from fct_business_ratings
        where is_ranked and review_count > 50 order by rating desc limit 1
    """)
    texts = ["Filthy tables", "Rude staff", "Cold food", "Slow service", "Wrong bill"]
    rows = [
        f"{business_id},{day - timedelta(4 * n)},{1 + n % 2},{texts[n % 5]} on visit {n}."
        for n in range(15)
    ]
    said = shop.run(
        "add", shop.save("bad.csv", *rows, header="business_id,date,stars,text"), select=()
    )
    movers, _, signals = said.partition("Moved most")[2].partition("New signals")
    [line] = (line for line in movers.splitlines() if line.endswith(f"{name} (+15 reviews)"))
    assert f"{rating:.2f} to" in line
    assert name in signals

    said = shop.run("drop", "bad.csv", select=())
    assert name in said.partition("Withdrawn signals")[2]
    dbt(shop.folder, "run", "--select", "rpt_builds+")
    assert shop.rows(
        "select action, new_count, removed_count from rpt_builds order by build_number"
    )[1:] == [
        ("add", 15, 0),
        ("drop", 0, 15),
        ("dbt", None, None),
    ]
    first, lowered, *restored = shop.rows(
        f"select rating from fct_reported_ratings where business_id = '{business_id}' "
        "order by build_number"
    )
    assert [first, *restored] == [(rating,)] * 3
    assert lowered < first
