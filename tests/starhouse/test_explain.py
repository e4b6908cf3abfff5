"""`starhouse explain`: finding a business or group, and answering for it."""

import json
import shutil

import duckdb
import pytest

from demo.businesses import CHAIN
from demo.world import generate
from starhouse.cli import main


@pytest.fixture
def explain(demo_warehouse, capsys):
    def run(*arguments, warehouse=demo_warehouse):
        status = main(["explain", "--warehouse", str(warehouse), *arguments])
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


@pytest.fixture
def edited(demo_warehouse, tmp_path):
    def edit(statement, *values):
        path = shutil.copy(demo_warehouse, tmp_path / "edited.duckdb")
        with duckdb.connect(path) as connection:
            connection.execute(statement, values)
        return path

    return edit


def test_an_id_a_name_or_part_of_one_finds_the_business(explain):
    business = generate().declining
    for wanted in [[business.business_id], [business.name.upper()], ["wóbbly", "meat"]]:
        assert json.loads(explain("--json", "--", *wanted))["business_id"] == business.business_id


def test_the_page_shows_what_the_json_holds(explain):
    facts, page = json.loads(explain("wobbly", "--json")), explain("wobbly", "--all")
    steps = facts["steps"]
    names = ["copies and bursts", "recency", "text", "reviewers", "few reviews"]
    assert [step["step"] for step in steps[1:]] == names
    total = facts["mean_stars"] + sum(step["change"] for step in steps[1:])
    assert total == pytest.approx(facts["rating"], abs=1e-12)
    for shown in [
        f"Rating {facts['rating']:.2f}",
        f"{facts['rating_low']:.2f} to {facts['rating_high']:.2f}",
        steps[1]["reason"],
        f"{facts['formula_score']:.2f}",
        facts["top_reviews"][0]["excerpt"][:15],
    ]:
        assert shown in page


@pytest.mark.parametrize("wanted", ["wobbly", CHAIN, "pancake harbor"])
def test_the_answer_fits_a_screen_and_names_what_to_fix(explain, monkeypatch, wanted):
    monkeypatch.setenv("COLUMNS", "80")
    facts, page = json.loads(explain(wanted, "--json")), explain(wanted)
    first = facts["actions"][0]
    assert len(page.splitlines()) <= 24
    assert f"Rating {facts['rating']:.2f}" in page
    assert "Worse since" in page
    assert page.count("not a promise") == 1
    assert first["is_clear"]
    assert page.split("Fix first")[1].splitlines()[1].split()[0] == first["aspect"]
    assert f"{first['stars_at_stake']:+.2f}" in page


def test_a_brand_lists_its_branches_and_their_alerts(explain):
    facts, page = json.loads(explain("pancake", "--json")), explain("pancake", "--all")
    assert (facts["subject_kind"], facts["subject"]) == ("brand", CHAIN)
    assert all(branch.name in page for branch in generate().chain)
    assert generate().bad_branch.business_id in {alert["subject"] for alert in facts["alerts"]}


def test_it_is_the_business_itself_that_lags(explain):
    peers = explain("wobbly", "--all").split("Peers, with their ratings")[1]
    assert "You lag on service" in " ".join(peers.split())


def test_an_alert_of_this_month_is_on_the_first_screen(explain, edited):
    warehouse = edited("update rpt_alerts set month = '2025-12-01' where is_new")
    assert "Needs attention now" in explain("pancake", warehouse=warehouse)
    assert "Needs attention" not in explain("pancake", warehouse=edited("delete from rpt_alerts"))


def test_several_matches_are_listed_and_each_can_be_chosen(explain):
    heading, *matches = explain("hotel").splitlines()
    assert f"{len(matches)} names match" in heading
    for match in matches:
        business_id, name, _ = match.strip().split("  ")
        assert json.loads(explain(name, "--json"))["business_id"] == business_id
    assert explain("e").rstrip().endswith("more")


@pytest.mark.parametrize("wanted", ["no such place", "%", "' or true --", "{wanted}"])
def test_an_unknown_name_is_refused(explain, wanted):
    assert "No business or group has the id or name" in explain(wanted)


def test_a_name_stays_text(explain, edited):
    name = "[bold]Joe's[/] :pizza: \x1b[2J {id}"
    warehouse = edited("update fct_business_ratings set display_name = ?", name)
    page = explain("wobbly", warehouse=warehouse)
    assert page.startswith("[bold]Joe's[/] :pizza:  [2J {id}")
    assert "\x1b" not in page + explain("wobbly", "--json", warehouse=warehouse)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("delete from fct_business_ratings", "is listed, but has no review"),
        ("update fct_business_ratings set rating = null, formula_score = null", "No rating"),
        ("drop view rpt_rating_steps", "`starhouse build`"),
        ("delete from intermediate.int_actions__ranked", "Nothing stands out"),
        (
            "delete from rpt_business_peers; "
            "update intermediate.int_aspects__compared set peer_complaint_share = null",
            "No like business",
        ),
    ],
)
def test_what_is_missing_is_said(explain, edited, statement, message):
    assert message in explain("wobbly", warehouse=edited(statement))
