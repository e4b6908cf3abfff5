"""`starhouse digest`: what the page says, and that it suits mail and paper."""

import html
import re
from datetime import date

import pytest

from demo.world import generate
from starhouse.cli import main
from starhouse.digest.facts import MONTHS_WITH_ALERTS
from support import MARKUP, ROOT, as_tables

BRAND = "Burger Zeppelin"
# Gmail hides what follows.
MOST_BYTES = 102_000


@pytest.fixture
def digest(demo_warehouse, tmp_path, capsys):
    """The page's words, or the error."""

    def run(*arguments, warehouse=demo_warehouse, file=tmp_path / "digest.html"):
        try:
            status = main(["digest", str(file), "--warehouse", str(warehouse), *arguments])
        except SystemExit as refusal:
            status = refusal.code
        if status:
            return capsys.readouterr().err
        body = file.read_text().partition("<body")[2]
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())

    return run


@pytest.fixture
def busy(altered):
    """A brand in which every business has every alert, and every text is long markup."""

    def change(connection):
        as_tables(connection)
        connection.execute(f"""
            insert into dim_group_members by name
            select 'brand' as group_kind, '{BRAND}' as group_name, business_id
            from dim_businesses where brand is distinct from '{BRAND}';
            update rpt_actions set subject_kind = 'brand', subject = '{BRAND}', is_clear = true;
            update rpt_group_peers set lags_on = repeat('wait, ', 50),
                leads_on = repeat('wait, ', 50);
            insert into rpt_alerts by name
            select *, 'It slipped.' as message, true as is_new, 'wait' as aspect
            from (
                select 'business' as subject_kind, business_id as subject from dim_businesses
                union all select 'brand', '{BRAND}'
            ),
            (select distinct month from fct_business_months where year(month) = 2025),
            unnest(['slipped', 'rising theme', 'unanswered']) as signals (signal)
        """)
        for mart, column in [
            ("dim_businesses", "display_name"),
            ("rpt_alerts", "message"),
            ("rpt_alerts", "aspect"),
            ("rpt_actions", "aspect"),
            ("fct_aspect_months", "aspect"),
            ("fct_review_aspects", "quote"),
        ]:
            connection.execute(f"update {mart} set {column} = ? || {column}", [f"{MARKUP} 寿" * 50])

    return altered(change)


def test_a_month_is_told_as_its_reviews_and_the_marts_have_it(digest, demo):
    world = generate()
    business = world.bad_branch
    stars = [
        review.stars
        for review in world.reviews
        if review.business == business and f"{review.reviewed_at:%Y-%m}" == "2025-03"
    ]
    ratings = dict(
        demo.execute(
            "select month, round(rating, 2) from fct_business_months where business_id = ?",
            [business.business_id],
        ).fetchall()
    )
    [(aspect, complaints)] = demo.execute(
        "select aspect, complaint_count from rpt_actions where subject = ? and rank = 1",
        [business.business_id],
    ).fetchall()
    before, now = (ratings[max(day for day in ratings if day <= date(2025, m, 1))] for m in (2, 3))
    change = f"{now - before:+.2f}".replace("-", "−").replace("+0.00", "0.00")
    page = digest("--for", "pancake harbor", "--month", "2025-03")
    for expected in [
        "Reviews in March 2025 · Synthetic demo",
        f"Rating {now:.2f} {change} in the month",
        f"Reviews {len(stars)} ",
        f"Their mean stars {sum(stars) / len(stars):.1f}",
        "What to fix (as of Dec",
        f"1. {aspect.capitalize()} {complaints} of ",
        "Rivals",
    ]:
        assert expected in page
    texts = [r.text for r in world.reviews if f"{r.reviewed_at:%Y-%m}" == "2025-03"]
    quotes = re.findall("“(.+?)…?”", page)
    assert quotes
    assert all(any(quote in " ".join(text.split()) for text in texts) for quote in quotes)


@pytest.mark.parametrize(("is_partial", "month"), [(True, "November"), (False, "December")])
def test_the_default_is_the_last_whole_month(digest, altered, is_partial, month):
    change = f"update fct_business_ratings set as_of = '2025-12-{30 if is_partial else 31}'"
    warehouse = altered(lambda connection: connection.execute(change))
    assert f"Reviews in {month} 2025 ·" in digest(warehouse=warehouse)
    assert ("so far" in digest("--month", "2025-12", warehouse=warehouse)) == is_partial


def test_the_default_subject_is_the_users_own(digest, altered):
    for own, name in [
        (f"brand is not distinct from '{BRAND}'", f"{BRAND} "),
        ("name = 'The Wobbly Meatball'", "The Wobbly Meatball"),
        ("name in ('The Wobbly Meatball', 'The Bashful Kraken')", "Your 2 businesses"),
    ]:
        change = f"update dim_businesses set is_own = {own}"
        page = digest(warehouse=altered(lambda connection, sql=change: connection.execute(sql)))
        assert f"is invented {name}" in page


def test_a_month_is_quiet_only_if_it_was_checked_and_had_no_alert(digest, altered):
    quiet = altered(lambda connection: connection.execute("delete from rpt_alerts"))
    assert "A quiet month" in digest("--for", BRAND, warehouse=quiet)
    assert "too long ago" in digest("--for", BRAND, "--month", "2023-12", warehouse=quiet)
    macro = ROOT / "dbt_project" / "macros" / "groups" / "alerts.sql"
    assert f"'shown': {MONTHS_WITH_ALERTS}," in macro.read_text()


def test_a_branch_with_an_alert_is_one_to_visit(digest, altered):
    change = """
        delete from rpt_alerts;
        insert into rpt_alerts by name
        select
            'business' as subject_kind, business_id as subject, date '2025-06-01' as month,
            'slipped' as signal, display_name || ' slipped to 2 stars.' as message
        from dim_businesses where city = 'Mesa Dorada'
    """
    warehouse = altered(lambda connection: connection.execute(change))
    page = digest("--for", BRAND, "--month", "2025-06", warehouse=warehouse)
    assert "Needs attention. One branch has an alert." in page
    assert f"Branches to visit {BRAND} (Mesa Dorada) It slipped to 2 stars." in page
    assert "A quiet month" in digest("--for", BRAND, "--month", "2025-05", warehouse=warehouse)


def test_the_busiest_page_suits_mail(digest, busy, tmp_path):
    assert MARKUP[:30] in digest("--for", f"brand:{BRAND}", warehouse=busy)
    page = (tmp_path / "digest.html").read_bytes()
    assert page.isascii()
    assert len(page) < MOST_BYTES
    assert max(map(len, page.splitlines())) < 998
    tags = set(re.findall(rb"<(\w+)", page))
    assert not tags & {b"script", b"img", b"link", b"a", b"svg", b"iframe"}
    assert b"url(" not in page


@pytest.mark.browser
def test_the_busiest_page_fits_two_sheets_and_a_phone(digest, busy, tmp_path, page):
    digest("--for", f"brand:{BRAND}", warehouse=busy)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((tmp_path / "digest.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for paper in ["A4", "Letter"]:
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) in (1, 2)


def test_only_an_earlier_digest_is_replaced(digest, tmp_path):
    assert "May 2025" in digest("--month", "2025-05")
    assert "June 2025" in digest("--month", "2025-06")
    own = tmp_path / "own.html"
    own.write_text("mine")
    assert "so it stays" in digest(file=own)
    assert own.read_text() == "mine"
    assert "use --for" in digest(file=tmp_path / "zeppelin")
    assert "is a folder" in digest(file=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"digest.html", "own.html"}


@pytest.mark.parametrize(
    ("month", "message"),
    [
        ("2031-01", "the reviews run from"),
        ("2024", "is not a month"),
        ("March", "not written like"),
    ],
)
def test_a_month_that_cannot_be_told_is_refused(digest, month, message):
    assert message in digest("--month", month)
