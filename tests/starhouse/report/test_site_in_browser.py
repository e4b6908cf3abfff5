"""The list, the Method page and the site as a whole, as a reader uses them."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import SETTLED
from browsing import card, menu, visit
from demo.world import generate
from starhouse.report.site import write_site
from support import MARKUP, NAMES_AS_TYPED, as_tables, starhouse, write_json_lines

pytestmark = pytest.mark.browser


def listing(category):
    query = f"select business_id from dim_business_categories where category = '{category}'"
    return f"business_id in ({query})"


def expect_list(page, demo, where="is_open", order="rating desc", skip=0):
    names = demo.sql(
        "select dim_businesses.display_name from fct_business_ratings "
        f"join dim_businesses using (business_id) where {where} "
        f"order by {'' if 'review_count' in order else 'not is_ranked,'} "
        f"{order} nulls last, rating desc limit 25 offset {skip}"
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
        ("Category", "Mexican", listing("Mexican")),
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
    expect_list(page, demo, f"{listing('Italian')} and is_open")
    expect(page.get_by_role("link", name=declining.name)).to_be_focused()


def test_unusual_activity_is_shown_with_its_date(page, demo_site):
    visit(page, demo_site, f"business={generate().burst[0].business.business_id}")
    expect(card(page, "Unusual activity")).to_contain_text("A burst of reviews, from Sep")


def test_a_dot_on_the_plot_opens_its_business(page, demo_site):
    visit(page, demo_site, "q=kraken")
    assert page.locator("aside .point").count() > 5  # its surroundings
    page.locator("aside .point").last.click(force=True)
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
            'Restaurants' as tested_on, 'validation and test' as split, 6000 as train_rows,
            0.5 as accuracy, 0.9 as mse,
            0.515 as published_accuracy, 0.87 as published_mse, 'Shrunk.' as note;
        create table rpt_study_learning_curves as
        from (values (20, 100, 0.6, 0.3), (20, 200, 0.5, 0.4))
            as points (feature_count, train_rows, train_accuracy, accuracy)
    """
    site = write_site(altered(lambda connection: connection.execute(study)), tmp_path / "site")
    visit(page, site, "view=method")
    described = "BaselineAll segments, tested on Restaurants · validation and test reviews"
    figures = ["6,000", "50.0%", "51.5%", "0.90", "0.87"]
    expect(card(page, "Lee and Ross").locator("td")).to_have_text([described, *figures])
    expect(card(page, "Learning curves").locator(".scatterlayer .point")).to_have_count(4)


def test_no_view_is_wider_than_a_phone(page, demo_site):
    page.set_viewport_size({"width": 360, "height": 740})
    for state in [
        f"business={generate().recovering.business_id}",
        "group=Burger Zeppelin",
        "view=groups",
        "view=reviews",
        "view=method",
        "sort=fall",
    ]:
        visit(page, demo_site, state)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert re.search(r"\d reviews", page.locator("tbody tr").first.inner_text())


def test_a_garbled_address_still_shows_a_page(page, demo_site, demo):
    visit(page, demo_site, "sort=constructor&page=-3&reviews=many&%E0%A4%A")
    expect_list(page, demo)
    visit(page, demo_site, "business=<b>gone")
    expect(page.locator("main")).to_contain_text("No reviewed business has the id “<b>gone”")


def test_markup_in_the_data_is_shown_as_text(page, altered, tmp_path):
    texts = {"business_id", "peer_id", "display_name", "peer_name", "address", "city", "state"}
    texts |= {"category", "excerpt", "quote", "term", "group_name", "evidence", "verdict", "brand"}
    texts |= {"subject", "message", "aspect", "main_aspect", "text", "owner_reply"}

    def append_markup(connection):
        as_tables(connection)
        connection.execute("update fct_reviews set owner_reply = ''")
        found = "select table_name, column_name from duckdb_columns() where schema_name = 'main'"
        for mart, column in connection.sql(f"{found} and not internal").fetchall():
            if column in texts:
                connection.execute(f"update {mart} set {column} = {column} || ?", [MARKUP])

    site = write_site(altered(append_markup), tmp_path / "site")
    visit(page, site, "q=pancake+harbor")
    assert MARKUP in page.locator("aside .annotation-text").text_content()
    page.locator("aside .point").last.hover(force=True)
    assert MARKUP in page.locator(".hovertext").text_content()
    for link, shown in [
        ("a.name", ".review blockquote"),
        (".actions .note a", ".reader blockquote"),
        ("#to-reviews", ".reply"),
        ("#to-groups", "a.name"),
        ("a.name", "th.shaded"),
        ("#to-method", ".answer p"),
    ]:
        page.locator(link).first.click()
        page.wait_for_selector(shown)
        page.wait_for_function(SETTLED)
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
        ("", "A history needs stars in at least two months"),
        ("business=b", "Under a year of history"),
        ("view=list", "the data has no coordinates"),
        ("view=reviews", "No text."),
        ("view=method", "The history is too short to test"),
    ]:
        visit(page, site, state)
        shown = page.locator("body").inner_text()
        assert reason in shown
        assert not re.search(r"\b(NaN|undefined|null|Synthetic|Other|Open)\b", shown)


def test_a_category_is_any_that_a_business_lists(page, demo_site, demo):
    [(category,)] = demo.sql(
        "select mode(category) from dim_business_categories where not (is_chosen or is_top_level)"
    ).fetchall()
    visit(page, demo_site, f"category={quote(category)}")
    expect_list(page, demo, f"is_open and {listing(category)}")
    visit(page, demo_site, "q=restaurants")
    expect_list(page, demo, f"is_open and {listing('Restaurants')}")


def test_names_are_found_as_people_type_them(page, altered, tmp_path):
    def rename(connection):
        open_ones = connection.sql("select business_id from dim_businesses where is_open")
        for name, (business_id,) in zip(NAMES_AS_TYPED, open_ones.fetchall(), strict=False):
            connection.execute(
                "update dim_businesses set display_name = ? where business_id = ?",
                [name, business_id],
            )

    visit(page, write_site(altered(rename), tmp_path / "site"))
    for name, queries in NAMES_AS_TYPED.items():
        for query in queries:
            page.get_by_label("Search").fill("no such place")
            expect(page.locator("a.name")).to_have_count(0)
            page.get_by_label("Search").fill(query)
            expect(page.get_by_role("link", name=name)).to_be_visible()


def test_a_wider_filter_keeps_a_narrower_one_that_fits(page, demo_site):
    visit(page, demo_site, "category=Mexican&city=mesa+dorada&reviews=10")
    menu(page, "Segment").select_option("Restaurants")
    menu(page, "State").select_option("AZ")
    expect(page.locator(".filters option:checked")).to_have_text(
        ["AZ", "Mesa Dorada", "Restaurants", "Mexican", "Open", "10 or more", "Highest rating"]
    )
    menu(page, "State").select_option("PA")
    expect(menu(page, "City")).to_have_value("")


@pytest.mark.parametrize(
    ("sort", "figure"), [("sure", "rating_low"), ("overrated", "rating_change")]
)
def test_the_rows_show_the_figure_that_orders_them(page, demo_site, demo, sort, figure):
    visit(page, demo_site, f"sort={sort}")
    shown = page.locator("td.sorted").all_inner_texts()
    values = demo.sql(f"select display_name, round({figure}, 2) from fct_business_ratings")
    by_name = dict(values.fetchall())
    names = page.locator("a.name").all_inner_texts()
    assert [float(text.replace("−", "-")) for text in shown] == [by_name[name] for name in names]


def test_back_undoes_a_search_in_one_step(page, demo_site, demo):
    visit(page, demo_site, "state=AZ")
    page.get_by_label("Search").press_sequentially("burger", delay=30)
    expect(page.locator("a.name")).to_contain_text(["Burger"])
    page.go_back()
    expect_list(page, demo, "is_open and state = 'AZ'")
    expect(page.get_by_label("Search")).to_have_value("")


def test_the_address_holds_the_area_and_the_chapter(page, demo_site):
    visit(page, demo_site)
    menu(page, "Area").select_option("Everywhere")
    expect(page.get_by_text("Each dot is a city")).to_be_visible()
    page.reload()
    expect(menu(page, "Area")).to_have_value("Everywhere")
    visit(page, demo_site, "view=method")
    page.get_by_role("button", name="Hypotheses").click()
    expect(page).to_have_url(re.compile("chapter=hypotheses"))
    page.reload()
    expect(page.get_by_role("heading", name="Hypotheses", exact=True)).to_be_in_viewport()


def plotted(page, field):
    return page.locator("aside .chart").evaluate(f"(chart) => chart.data[1].{field}")


def test_from_afar_each_city_has_its_own_colour(page, demo_site, demo):
    visit(page, demo_site, "area=Everywhere")
    means = demo.sql(
        "select avg(round(rating, 2)) from fct_business_ratings join dim_businesses "
        "using (business_id) where is_open group by city, state order by 1"
    ).fetchall()
    assert sorted(plotted(page, "marker.color")) == pytest.approx([mean for (mean,) in means])


def test_a_misplaced_business_does_not_shrink_the_plot(page, altered, tmp_path):
    change = """
        update dim_businesses set latitude = 0, longitude = 0 where name = 'The Wobbly Meatball';
        update dim_businesses set longitude = -longitude where business_id = (
            select min(business_id) from dim_businesses
            where state = 'PA' and is_open and latitude <> 0
        )
    """
    site = write_site(altered(lambda connection: connection.execute(change)), tmp_path / "site")
    visit(page, site, "state=PA")
    longitudes = plotted(page, "x")
    assert len(longitudes) == page.locator("a.name").count() - 2
    assert max(longitudes) - min(longitudes) < 2


def test_a_swipe_over_the_plot_scrolls_the_page(browser, demo_site):
    with browser.new_context(viewport={"width": 390, "height": 700}, has_touch=True) as phone:
        page = phone.new_page()
        visit(page, demo_site)
        page.locator("aside .chart").scroll_into_view_if_needed()
        box, before = page.locator("aside .chart").bounding_box(), page.evaluate("scrollY")
        touch = phone.new_cdp_session(page)
        for step in range(10):
            point = {"x": box["x"] + 100, "y": box["y"] + 50 + 20 * step}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        page.wait_for_function(f"() => scrollY < {before - 100}")


def test_charts_follow_a_change_of_theme(page, demo_site):
    for state, colour in [("", "layout.plot_bgcolor"), ("view=method", "data[0].marker.color")]:
        page.emulate_media(color_scheme="light")
        visit(page, demo_site, state)
        read = f"document.querySelector('.chart')?.{colour.replace('.', '?.').replace('[', '?.[')}"
        light = page.evaluate(read)
        page.emulate_media(color_scheme="dark")
        page.wait_for_function(f"() => ({read} ?? '{light}') !== '{light}'")


def test_a_hypothesis_without_evidence_is_not_denied(page, altered, tmp_path):
    change = "update rpt_hypotheses set answer = 'no'"
    site = write_site(altered(lambda connection: connection.execute(change)), tmp_path / "site")
    visit(page, site, "view=method")
    expect(page.locator(".answer .tag:not(.bad)")).to_have_text(["No evidence"] * 6)
