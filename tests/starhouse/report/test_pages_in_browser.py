"""The pages of businesses, groups and reviews: every number leads to that many reviews."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import SETTLED
from browsing import card, menu, visit
from demo.world import generate
from starhouse.report import data_scripts
from starhouse.report.site import write_site
from support import TEXTS_AS_SEARCHED, as_tables

pytestmark = pytest.mark.browser

BRAND = "Burger Zeppelin"


@pytest.fixture(scope="module")
def declining():
    return generate().declining.business_id


@pytest.fixture(scope="module")
def bad_branch():
    return generate().bad_branch.business_id


def follow(page, link):
    """How many reviews a link leads to. Comes back afterwards."""
    link.click()
    found = page.locator(".reader .count strong").inner_text()
    page.go_back()
    expect(page.locator(".answers")).to_be_visible()
    return int(found.split()[0].replace(",", ""))


def test_a_business_opens_with_the_answer(page, site, demo, bad_branch):
    [(aspect, stake, complaints)] = demo.execute(
        "select aspect, stars_at_stake, complaint_count from rpt_actions "
        "where subject = ? and rank = 1",
        [bad_branch],
    ).fetchall()
    visit(page, site, f"business={bad_branch}")
    answers = page.locator(".answers")
    expect(answers).to_be_in_viewport(ratio=1)
    expect(answers).to_contain_text(re.compile(r"Which wayDown 0\.\d\d"))
    expect(answers).to_contain_text(f"Fix first{aspect.capitalize()}Worth about {stake:.1f} stars")
    assert follow(page, answers.get_by_role("link", name=aspect)) == complaints


def test_a_gain_that_may_be_chance_says_so(page, altered, tmp_path, declining):
    def change(connection):
        as_tables(connection)
        connection.execute("update rpt_actions set is_clear = false")

    site = write_site(altered(change), tmp_path / "site")
    visit(page, site, f"business={declining}")
    expect(page.locator(".answers")).to_contain_text(
        re.compile("It got worse around.*service rose.*Look at firstService.*may be chance")
    )


def test_rivals_stand_side_by_side(page, demo_site, demo):
    [(rival, rating, complaints, texts)] = demo.execute(
        "select peer_name, peer_rating, recent_complaint_count, recent_text_count "
        "from rpt_group_peers as peers join rpt_group_aspects as aspects "
        "on peer_name = aspects.group_name "
        "where peers.group_name = ? and peer_rank = 1 and aspect = 'wait'",
        [BRAND],
    ).fetchall()
    visit(page, demo_site, f"group={BRAND}")
    rows = card(page, "Rivals").locator("tr", has_text=rival)
    expect(rows.first).to_contain_text(f"{rating:.2f}")
    cell = rows.last.locator("a[href*='theme=wait'] small")
    expect(cell).to_have_text(f"{complaints} of {texts}")
    assert follow(page, cell) == complaints


def test_each_count_leads_to_that_many_reviews(page, site, declining):
    visit(page, site, f"business={declining}")
    for links in [
        card(page, "History").get_by_role("link", name=re.compile(r"^\d+ reviews")),
        card(page, "What people talk about").get_by_role(
            "link", name=re.compile("complain|praise")
        ),
        card(page, "Complaints over time").locator("a[href] small"),
        page.locator(".words", has_text="Most frequent").locator("li"),
    ]:
        assert links.count() > 1
        for link in links.all()[:3]:
            [count] = re.findall(r"\d+", link.inner_text())[:1]
            assert follow(page, link.locator("a").or_(link).last) == int(count)


def test_a_month_on_the_chart_leads_to_its_reviews(page, demo_site, demo, declining):
    [(month, count)] = demo.execute(
        "select month, review_count from fct_business_months "
        "where business_id = ? order by month limit 1 offset 20",
        [declining],
    ).fetchall()
    visit(page, demo_site, f"business={declining}")
    card(page, "History").locator(".scatterlayer .point").nth(20).click(force=True)
    expect(page.locator(".reader .review")).to_have_count(count)
    expect(page.get_by_label("From")).to_have_value(str(month))


def test_a_signal_leads_to_its_reviews(page, demo_site):
    burst = generate().burst
    visit(page, demo_site, f"business={burst[0].business.business_id}")
    card(page, "Unusual activity").locator(".callout", has_text="burst").get_by_role("link").click()
    expect(page.locator(".reader .count strong")).to_contain_text(f"{len(burst)} of ")
    texts = page.locator(".reader blockquote").all_text_contents()
    assert sorted(texts) == sorted(review.text for review in burst)


def test_a_quote_leads_to_its_review_with_the_clause_marked(page, site, bad_branch):
    visit(page, site, f"business={bad_branch}")
    quotation = card(page, "What to fix").locator("blockquote").first
    quote = quotation.locator("i").inner_text().strip("“”")
    quotation.get_by_role("link").click()
    expect(page.locator(".reader mark.complaint")).to_have_text([quote])


def test_reviews_are_searched_and_filtered(page, site, demo):
    visit(page, site, "view=reviews")
    page.get_by_label("Search").fill("RUDE")
    menu(page, "Stars").select_option("1-2")
    page.get_by_label("From").fill("2022-01-01")
    texts = demo.sql(
        r"select text from fct_reviews where regexp_matches(lower(text), '\brude') "
        "and stars <= 2 and reviewed_at >= '2022-01-01'"
    ).fetchall()
    assert 1 < len(texts) <= 25
    expect(page.locator(".reader blockquote")).to_have_count(len(texts))
    page.reload()
    expect(page.locator(".reader mark").first).to_have_text("rude")
    assert sorted(page.locator(".reader blockquote").all_text_contents()) == sorted(
        text for (text,) in texts
    )
    branch = page.get_by_label("Matches by business").locator("li").first
    count = int(branch.locator("small").inner_text())
    branch.get_by_role("link").click()
    expect(page.locator(".reader blockquote")).to_have_count(count)


def test_words_mark_the_same_parts_as_in_the_command(page, demo_site):
    visit(page, demo_site, "view=reviews")
    marks = """async ([text, query]) => {
        const words = (await loadSite()).matcher.textPatterns(query);
        const parts = words.every((word) => text.search(word) >= 0) ? marked(text, words, []) : [];
        return parts.filter((part) => part.tagName).map((part) => part.textContent);
    }"""
    for text, query, expected in TEXTS_AS_SEARCHED:
        assert page.evaluate(marks, [text, query]) == expected


def test_a_review_shows_its_reply_and_a_clause_after_an_emoji(page, altered, tmp_path, bad_branch):
    def change(connection):
        as_tables(connection)
        connection.execute("""
            update fct_reviews set text = '🍕🍕 ' || text,
                owner_reply = 'Hi Ann, see ann@b.example';
            update fct_review_aspects set quote_start = quote_start + 3
        """)

    visit(page, write_site(altered(change), tmp_path / "site"), f"business={bad_branch}")
    quotation = card(page, "What to fix").locator("blockquote").first
    quote = quotation.locator("i").inner_text().strip("“”")
    quotation.get_by_role("link").click()
    assert page.locator(".reader mark").text_content() == quote
    expect(page.locator(".reply")).to_have_text("Reply: Hi …, see •••••••••••••")


def test_a_site_with_only_some_reviews_says_so(page, altered, tmp_path, monkeypatch, declining):
    monkeypatch.setattr(data_scripts, "MOST_REVIEWS", 500)
    site = write_site(altered(lambda _: None), tmp_path / "site")
    visit(page, site, f"view=reviews&business={declining}")
    expect(page.locator(".lead")).to_contain_text(re.compile(r"holds \d+ of the 300: the latest"))


def test_a_site_without_reviews_has_no_link_to_them(page, altered, tmp_path, declining):
    site = write_site(altered(lambda _: None), tmp_path / "site", with_reviews=False)
    for state in [f"business={declining}", f"group={BRAND}"]:
        visit(page, site, state)
        expect(page.locator(".answers")).to_be_visible()
        expect(page.locator("a[href*=reviews]:visible")).to_have_count(0)
    visit(page, site, "view=reviews")
    expect(page.locator(".lead")).to_have_text("This site was written without whole reviews.")


def test_back_from_a_peer_returns_to_the_same_place(page, demo_site, declining):
    visit(page, demo_site, f"business={declining}")
    peer = card(page, "Peers").locator("a.name").first
    peer.scroll_into_view_if_needed()
    name, scroll = peer.inner_text(), page.evaluate("scrollY")
    assert scroll > 300
    peer.click()
    expect(page.locator("h1")).to_contain_text(name)
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(peer).to_be_focused()
    assert page.evaluate("scrollY") == scroll


def test_a_brand_has_a_page_that_agrees_with_the_marts(page, site, demo):
    [(rating,)] = demo.execute(
        "select rating from fct_group_ratings where group_name = ?", [BRAND]
    ).fetchall()
    branches = demo.execute(
        "select display_name from dim_group_members join dim_businesses using (business_id) "
        "where group_name = ? order by branch_rank",
        [BRAND],
    ).fetchall()
    visit(page, site, "view=groups")
    page.get_by_label("Search").fill("zeppelin")
    page.get_by_role("link", name=BRAND).click()
    expect(page.locator(".big strong")).to_have_text(f"{rating:.2f}")
    expect(card(page, "Branches").locator("a.name")).to_have_text([name for (name,) in branches])
    for title in ["Which branch has which problem", "Complaints over time"]:
        for cell in card(page, title).locator("a[href] small").all()[:3] or pytest.fail(title):
            count = int(cell.inner_text().split()[0])
            assert follow(page, cell) == count
    card(page, "Branches").locator("a.name").first.click()
    page.locator(".lead").get_by_role("link", name=BRAND).click()
    expect(page.locator("h1")).to_have_text(BRAND)


def test_the_site_opens_on_the_one_own_brand_with_its_alerts(page, altered, tmp_path):
    change = f"""
        update dim_businesses set is_own = brand is not distinct from '{BRAND}';
        delete from rpt_alerts;
        insert into rpt_alerts by name
        select
            'business' as subject_kind, business_id as subject, month, 'slipped' as signal,
            month as evidence_since, last_day(month) as evidence_until,
            review_count || ' slipped.' as message
        from fct_business_months join dim_businesses using (business_id)
        where is_own
        qualify row_number() over (order by month desc, business_id) = 1
    """
    visit(page, write_site(altered(lambda warehouse: warehouse.execute(change)), tmp_path / "site"))
    expect(page.locator("h1")).to_have_text(BRAND)
    alert = card(page, "Needs attention").locator(".callout")
    count = int(alert.inner_text().split()[0])
    assert follow(page, alert.get_by_role("link")) == count
    page.get_by_role("link", name="Businesses").click()
    page.get_by_label("Search").fill("kraken")
    page.get_by_text("Clear filters").click()
    page.wait_for_function(SETTLED)
    expect(page.locator("a.name")).to_have_count(25)


def test_a_theme_is_counted_among_the_reviews_with_text(page, demo_site, demo, declining):
    [(mentions, texts)] = demo.execute(
        "select (select count(*) from fct_review_aspects where business_id = $1 "
        "and aspect = 'service'), count(text) from fct_reviews where business_id = $1",
        [declining],
    ).fetchall()
    visit(page, demo_site, f"business={declining}")
    expect(page.locator(".aspects").first).to_contain_text(
        f"Servicein {mentions} of {texts} with text"
    )
