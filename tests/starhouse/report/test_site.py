import json
import re
from collections import Counter

import duckdb
import pytest
import yaml

from benchmarks.explorer import marts_read
from starhouse import cli
from starhouse.errors import StarhouseError
from starhouse.report import data_scripts
from starhouse.report.replies import without_name
from starhouse.report.site import STATIC, write_site
from support import ROOT, as_tables


def read_tables(script):
    """A data script's tables, as lists of dicts."""
    calls = script.read_text("utf-8").removesuffix("\n").split("\n")
    parsed = [json.loads(f"[{call.removeprefix('receive(').removesuffix(');')}]") for call in calls]
    return {
        name: [
            dict(zip(columns, row, strict=True))
            for row in zip(*map(json.loads, columns.values()), strict=True)
        ]
        for name, columns in parsed
    }


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_each_business_has_its_own_months_in_its_own_shard(altered, demo, tmp_path, monkeypatch):
    shelf = data_scripts.SHELVES["businesses"]._replace(per_file=10)
    monkeypatch.setitem(data_scripts.SHELVES, "businesses", shelf)
    monkeypatch.setattr(data_scripts, "POSITIONS_AT_ONCE", 30)
    data = write_site(altered(lambda _: None), tmp_path / "site", False).parent / "data"
    listed = read_tables(data / "index.js")["businesses"]
    found = {
        (listed[row["position"]]["business_id"], row["month"], row["review_count"], int(path.stem))
        for path in (data / "businesses").iterdir()
        for row in read_tables(path)["months"]
    }
    shards = {business["business_id"]: place // 10 for place, business in enumerate(listed)}
    months = demo.sql("select business_id, month::text, review_count from fct_business_months")
    assert found == {(*row, shards[row[0]]) for row in months.fetchall()}


def test_a_number_that_json_cannot_hold_becomes_null(altered, tmp_path):
    change = "update dim_businesses set latitude = 'nan', longitude = '-inf'"
    page = write_site(altered(lambda connection: connection.execute(change)), tmp_path / "site")
    listed = read_tables(page.parent / "data" / "index.js")["businesses"]
    assert {(row["latitude"], row["longitude"]) for row in listed} == {(None, None)}


def test_no_reviewer_or_review_can_be_looked_up_from_the_site(demo_site, demo):
    data = b"".join(contents(demo_site.parent / "data").values()).decode()
    ids = demo.sql("select user_id from dim_users union select review_id from fct_reviews")
    [(business_id,)] = demo.sql("select min(business_id) from fct_business_ratings").fetchall()
    words = set(re.findall(r"[\w-]{22}", data))
    assert business_id in words
    assert not words & {found for (found,) in ids.fetchall()}


def held(folder):
    files = sorted((folder / "data" / "reviews").glob("*.js"))
    return [review for path in files for review in read_tables(path)["reviews"]]


def test_the_site_holds_every_review_whole(demo_site, demo):
    texts = demo.sql("select text from fct_reviews").fetchall()
    assert Counter((review["text"],) for review in held(demo_site.parent)) == Counter(texts)


def test_beyond_its_size_it_holds_the_latest_and_the_cited(altered, demo, tmp_path, monkeypatch):
    [(businesses,)] = demo.sql("select count(*) from fct_business_ratings").fetchall()
    monkeypatch.setattr(data_scripts, "MOST_REVIEWS", businesses)
    source = altered(
        lambda warehouse: warehouse.execute("update dim_businesses set is_own = false")
    )
    folder = write_site(source, tmp_path / "site").parent
    reviews = {review["position"]: review for review in held(folder)}
    latest = demo.sql("select arg_max(text, reviewed_at) from fct_reviews group by business_id")
    assert {(review["text"],) for review in reviews.values()} >= set(latest.fetchall())
    assert len(reviews) < len(demo.table("fct_reviews")) / 3
    details = read_tables(folder / "data" / "businesses" / "0.js")
    quoted = [row for row in details["aspects"] + details["actions"] if row["quote"]]
    assert quoted
    assert all(row["quote"] in reviews[row["review"]]["text"] for row in quoted)


def test_no_reviews_leaves_none_behind(altered, tmp_path):
    def sign(connection):
        as_tables(connection)
        connection.execute("update fct_reviews set text = text || 'zebra', owner_reply = 'zebra'")

    command = ["report", str(tmp_path / "site"), "--warehouse", str(altered(sign))]
    for options, is_held in [([], True), (["--no-reviews"], False)]:
        assert cli.main([*command, *options]) == 0
        assert (b"zebra" in b"".join(contents(tmp_path / "site" / "data").values())) == is_held


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ("Hi Ann, thanks for coming.", "Hi …, thanks for coming."),
        ("Dear Mr. O'Neil-Smith,\nWe are sorry.", "Dear …,\nWe are sorry."),
        ("Ann B., we are sorry.", "…, we are sorry."),
        ("Thank you so much Zoë for the stars", "Thank you so much … for the stars"),
        ("Do come back soon, Ann! We miss you.", "Do come back soon, …! We miss you."),
        ("Bonjour Élodie ! Merci.", "Bonjour … ! Merci."),
        ("Hello, we are sorry. Call us in Tampa, Florida.", None),
        ("Thanks! We hope to see you on Monday.", None),
    ],
)
def test_a_reply_loses_the_reviewers_name(reply, shown):
    found = duckdb.execute(f"select {without_name('reply')} from (select ? as reply)", [reply])
    assert found.fetchall() == [(shown or reply,)]


def test_the_printed_steps_add_up_to_the_printed_rating(demo_site):
    listed = read_tables(demo_site.parent / "data" / "index.js")["businesses"]
    totals = Counter()
    for step in read_tables(demo_site.parent / "data" / "businesses" / "0.js")["steps"]:
        figure = step["stars_after"] if step["change"] is None else step["change"]
        totals[step["position"]] += round(100 * figure)
    assert totals == {row["position"]: round(100 * row["rating"]) for row in listed[:100]}


def test_a_rewrite_gives_the_same_site_and_keeps_other_files(altered, demo_site, tmp_path, capsys):
    source, folder = altered(lambda _: None), tmp_path / "site"
    write_site(source, folder)
    (folder / "CNAME").write_text("mine")
    assert cli.main(["report", str(folder), "--warehouse", str(source)]) == 0
    assert str(folder / "index.html") in capsys.readouterr().out
    (folder / "CNAME").unlink()
    assert contents(folder) == contents(demo_site.parent)
    duckdb.connect(source).close()  # Raises if the report still holds the file.


def test_a_missing_mart_is_named_and_the_earlier_site_stays(altered, demo_site, tmp_path):
    source, folder = altered(lambda _: None), tmp_path / "site"
    write_site(source, folder)
    with duckdb.connect(source) as connection:
        connection.execute("drop table rpt_business_words")
    with pytest.raises(StarhouseError, match=r"starhouse build.*rpt_business_words"):
        write_site(source, folder)
    assert contents(folder) == contents(demo_site.parent)


def test_open_hands_the_page_to_the_browser(altered, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    source = altered(lambda _: None)
    cli.main(["report", str(tmp_path / "my site"), "--open", "--warehouse", str(source)])
    assert opened == [(tmp_path / "my site" / "index.html").as_uri()]


def test_the_page_links_every_script_and_style_that_ships_with_it():
    linked = re.findall(r'"((?:js|css)/.+?)"', (STATIC / "index.html").read_text("utf-8"))
    assert set(linked) == {path.as_posix() for path in contents(STATIC) if path.parent.name}


def test_the_exposure_names_the_marts_that_the_site_reads():
    file = ROOT / "dbt_project" / "models" / "marts" / "report" / "explorer.yml"
    exposure = yaml.safe_load(file.read_text())["exposures"][0]
    always_built = {mart for mart in marts_read() if not mart.startswith("rpt_study_")}
    assert set(exposure["depends_on"]) == {f"ref('{mart}')" for mart in always_built}
