"""The site as a reader uses it, opened from disk."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import SETTLED
from demo.world import generate
from starhouse.report.site import write_site
from support import starhouse, write_json_lines

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)

MARKUP = "</script><img src=x onerror=window.ran=1><a href='x'>\"&amp;\\ \u2028${ran=1}%{x}"


def visit(page, site, state=""):
    page.goto("about:blank")
    page.goto(f"{site.as_uri()}#{state}")
    page.wait_for_function(SETTLED)


def card(page, title):
    return page.locator(".card", has=page.get_by_role("heading", name=title))


def menu(page, label):
    return page.get_by_role("combobox", name=label)


def expect_list(page, demo, where="is_open", order="rating desc", skip=0):
    names = demo.sql(
        "select dim_businesses.display_name from fct_business_ratings "
        f"join dim_businesses using (business_id) where {where} "
        f"order by {order} nulls last, rating desc limit 25 offset {skip}"
    ).fetchall()
    assert names
    expect(page.locator("a.name")).to_have_text([name for (name,) in names])


def test_search_ignores_case_accents_and_word_order(page, demo_site):
    visit(page, demo_site)
    expect(page.get_by_text("Synthetic demo")).to_be_visible()
    page.get_by_label("Search").press_sequentially("aurore CAFE")
    expect(page.locator("a.name")).to_have_text(["Café Aurore Imaginaire"])
    page.get_by_label("Search").fill("leaning ladle")
    expect(page.get_by_text("No business matches")).to_be_visible()
    page.get_by_text("Include 1 closed").click()
    expect(page.locator("a.name")).to_have_text(["The Leaning Ladle"])


def test_filters_combine_and_survive_a_reload(page, demo_site, demo):
    visit(page, demo_site)
    conditions = ["is_open"]
    for label, option, condition in [
        ("Segment", "Restaurants", "segment = 'Restaurants'"),
        ("Reviews", "50 or more", "review_count >= 50"),
        ("State", "AZ", "state = 'AZ'"),
        ("Category", "Mexican", "category = 'Mexican'"),
    ]:
        menu(page, label).select_option(option)
        conditions.append(condition)
        expect_list(page, demo, " and ".join(conditions))
    page.reload()
    expect_list(page, demo, " and ".join(conditions))
    expect(menu(page, "City").locator("option")).to_have_text(["All", "Mesa Dorada"])
    page.get_by_text("Clear filters").click()
    menu(page, "City").select_option("Port Pelican")
    menu(page, "Status").select_option("Closed")
    expect_list(page, demo, "city = 'Port Pelican' and not is_open")


def test_every_order_and_page_agrees_with_the_marts(page, demo_site, demo):
    visit(page, demo_site)
    for option, order in {
        "Safest bet": "round(rating_low, 2) desc",
        "Lowest rating": "round(rating, 2) asc",
        "Formula": "round(formula_stars, 2) desc",
        "Plain mean": "round(mean_stars, 2) desc",
        "Most reviews": "review_count desc",
        "Biggest rise": "round(rating_trend, 2) desc",
        "Biggest fall": "round(rating_trend, 2) asc",
        "Most above its mean": "round(rating_change, 2) desc",
        "Most below its mean": "round(rating_change, 2) asc",
    }.items():
        menu(page, "Sort by").select_option(option)
        expect_list(page, demo, order=order)
    page.get_by_role("link", name="Next").click()
    expect_list(page, demo, order=order, skip=25)
    expect(page.locator("a.name").first).to_be_in_viewport()
    page.get_by_label("Search").press_sequentially("kraken", delay=50)
    expect(page.locator("a.name")).to_have_text(["The Bashful Kraken"])


def test_the_keyboard_opens_a_business_and_back_returns_to_its_row(page, demo_site, demo):
    declining = generate().declining
    [(rating, low, high)] = demo.execute(
        "select rating, rating_low, rating_high from fct_business_ratings where business_id = ?",
        [declining.business_id],
    ).fetchall()
    visit(page, demo_site, "category=Italian")
    page.get_by_role("link", name=declining.name).press("Enter")
    expect(page.locator("h1")).to_have_text(declining.name)
    assert f"business={declining.business_id}" in page.url
    expect(page.locator(".big")).to_have_text(f"{rating:.2f}90% interval {low:.2f} to {high:.2f}")
    expect(page.locator(".steps li").last).to_have_text(f"Rating{rating:.2f}")
    expect(card(page, "History")).to_contain_text(re.compile("Got worse around.*service"))
    expect(card(page, "History").locator(".scatterlayer .trace")).to_have_count(2)
    expect(card(page, "What people talk about")).to_contain_text("Service")
    expect(card(page, "Most negative reviews").locator("blockquote")).to_have_count(3)
    page.go_back()
    expect_list(page, demo, "category = 'Italian' and is_open")
    expect(page.get_by_role("link", name=declining.name)).to_be_focused()


def test_unusual_activity_is_shown_with_its_date(page, demo_site):
    visit(page, demo_site, f"business={generate().burst[0].business.business_id}")
    expect(card(page, "Unusual activity")).to_contain_text("A burst of reviews, from Sep")


def test_a_dot_on_the_plot_opens_its_business(page, demo_site):
    visit(page, demo_site, "q=kraken")
    page.locator("aside .point").click(force=True)
    expect(page.locator("h1")).to_have_text("The Bashful Kraken")


def test_the_method_page_shows_the_marts(page, demo_site, demo):
    visit(page, demo_site, "view=method")
    expect(card(page, "Stars").locator(".bars .point")).to_have_count(5)
    for (verdict,) in demo.sql("select verdict from rpt_hypotheses").fetchall():
        expect(page.locator("main")).to_contain_text(verdict)
    [(error,)] = demo.sql(
        "select mse from rpt_rating_backtest "
        "where cut_on is null and history = 'all' and method = 'rating'"
    ).fetchall()
    expect(card(page, "Which score").locator("tr.marked")).to_contain_text(f"{error:.3f}")
    menu(page, "Segment").select_option("Automotive")
    [(accuracy,)] = demo.sql(
        "select accuracy from rpt_model_accuracy "
        "where segment = 'Automotive' and model = 'star model'"
    ).fetchall()
    expect(card(page, "How often").locator("tr.marked")).to_contain_text(f"{accuracy:.1%}")
    expect(card(page, "Lee and Ross")).to_contain_text("--study")


def test_the_study_is_shown_where_it_was_built(page, altered, tmp_path):
    study = """
        create table rpt_study_results as
        select 1 as position, 'table I' as part, 'baseline' as procedure, '(all)' as trained_on,
            'Restaurants' as tested_on, 'test' as split, 6000 as train_rows, 0.5 as accuracy,
            0.9 as mse, 0.515 as published_accuracy, 0.87 as published_mse, 'Shrunk.' as note;
        create table rpt_study_learning_curves as
        from (values (20, 100, 0.6, 0.3), (20, 200, 0.5, 0.4))
            as points (feature_count, train_rows, train_accuracy, accuracy)
    """
    site = write_site(altered(lambda connection: connection.execute(study)), tmp_path / "site")
    visit(page, site, "view=method")
    described = "BaselineAll segments, tested on Restaurants · test set"
    figures = ["6,000", "50.0%", "51.5%", "0.90", "0.87"]
    expect(card(page, "Lee and Ross").locator("td")).to_have_text([described, *figures])
    expect(card(page, "Learning curves").locator(".scatterlayer .point")).to_have_count(4)


def test_no_view_is_wider_than_a_phone(page, demo_site):
    page.set_viewport_size({"width": 360, "height": 740})
    for state in ["sort=fall", f"business={generate().recovering.business_id}", "view=method"]:
        visit(page, demo_site, state)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_garbled_address_still_shows_a_page(page, demo_site, demo):
    visit(page, demo_site, "sort=constructor&page=-3&reviews=many&%E0%A4%A")
    expect_list(page, demo)
    visit(page, demo_site, "business=<b>gone")
    expect(page.locator("main")).to_contain_text("No reviewed business has the id “<b>gone”")


def test_markup_in_the_data_is_shown_as_text(page, altered, tmp_path):
    def append_markup(connection):
        for view in ["rpt_business_aspects", "rpt_business_highlights"]:
            connection.execute(
                f"create table stored as from {view}; drop view {view}; "
                f"alter table stored rename to {view}"
            )
        found = connection.sql(
            "select table_name, column_name from duckdb_columns() "
            "semi join duckdb_tables() using (table_oid) where schema_name = 'main'"
        ).fetchall()
        texts = {"business_id", "peer_id", "display_name", "peer_name", "address", "city", "state"}
        texts |= {"category", "excerpt", "quote", "term", "group_name", "evidence", "verdict"}
        for mart, column in found:
            if column in texts:
                connection.execute(f"update {mart} set {column} = {column} || ?", [MARKUP])

    site = write_site(altered(append_markup), tmp_path / "site")
    visit(page, site, "q=wobbly")
    assert MARKUP in page.locator("aside .annotation-text").text_content()
    page.locator("aside .point").hover(force=True)
    assert MARKUP in page.locator(".hovertext").text_content()
    for link, shown in [("a.name", ".review blockquote"), ("#to-method", ".answer p")]:
        assert page.locator("main img, main script, svg a").count() == 0
        page.locator(link).first.click()
        assert page.locator(shown).first.text_content().endswith(MARKUP)
    assert page.locator("main img, main script, svg a").count() == 0
    assert page.evaluate("window.ran") is None


def test_one_bare_review_makes_a_site_that_says_what_is_missing(page, tmp_path):
    review = {"review_id": "r", "business_id": "b", "stars": 4, "date": "2024-05-01"}
    data = write_json_lines(tmp_path / "data" / "review.json", [review])
    built = starhouse("build", data, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    site = write_site(tmp_path / "starhouse.duckdb", tmp_path / "site")
    for state, reason in [
        ("", "the data has no coordinates"),
        ("business=b", "A history needs stars in at least two months"),
        ("view=method", "The history is too short to test"),
    ]:
        visit(page, site, state)
        shown = page.locator("body").inner_text()
        assert reason in shown
        assert not re.search(r"\b(NaN|undefined|null|Synthetic)\b", shown)
