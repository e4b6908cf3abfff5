"""The insight marts on the demo, whose truth is known."""

from datetime import timedelta
from statistics import fmean, multimode

import pytest
from statsmodels.stats.proportion import proportion_confint

from demo.world import THEME, THEME_AT, THEME_FROM, generate
from support import starhouse


@pytest.fixture(scope="module")
def world():
    return generate()


def test_the_planted_changes_are_found_with_their_aspects(demo, world):
    changes = demo.table("rpt_business_changes").df().set_index("business_id")
    for business in (world.declining, world.recovering):
        found, planted = changes.loc[business.business_id], business.change
        assert abs(found.changed_on.date() - planted.on) < timedelta(days=60)
        assert found["shift"] == pytest.approx(planted.stars, abs=0.5)
        assert found.main_aspect == planted.aspect
    assert world.burst[0].business.business_id not in changes.index
    planted = [world.declining, world.recovering, *world.chain]
    by_chance = changes.drop([business.business_id for business in planted], errors="ignore")
    assert by_chance.p_value.gt(1e-4).all()


@pytest.mark.parametrize(("signal", "planted"), [("burst", "burst"), ("similar texts", "copies")])
def test_the_planted_signals_are_found_with_their_reviews(demo, world, signal, planted):
    signals = demo.execute(
        """
        select list(review_id order by review_id), any_value(evidence)
        from rpt_unusual_activity join rpt_unusual_reviews using (signal_id, business_id)
        where signal = ? group by signal_id having count(*) > 2
        """,
        [signal],
    ).fetchall()
    [(review_ids, evidence)] = signals
    assert review_ids == sorted(review.review_id for review in getattr(world, planted))
    assert evidence.startswith(f"{len(review_ids)} ")


def test_the_planted_theme_is_discovered_and_no_other(demo, world):
    [(theme, terms)] = demo.sql(
        "select aspect, terms from dim_aspects where is_discovered"
    ).fetchall()
    assert theme == THEME
    assert "touchscreen" in terms
    found = demo.execute("select review_id, tone from fct_review_aspects where aspect = ?", [THEME])
    planted = {
        review.review_id: "complaint" if review.stars <= 3 else "praise"
        for review in world.reviews
        if THEME in review.text
    }
    tones = dict(found.fetchall())
    assert tones.keys() == planted.keys()
    assert fmean(tones[review_id] == tone for review_id, tone in planted.items()) > 0.9


def test_a_theme_reaches_months_and_standings_like_any_aspect(demo):
    [(names, first_month, standings)] = demo.execute(
        """
        select list(distinct name), min(month), list(distinct standing)
        from fct_aspect_months
        join rpt_business_aspects using (business_id, aspect)
        join dim_businesses using (business_id)
        where aspect = ?
        """,
        [THEME],
    ).fetchall()
    assert names == [THEME_AT]
    assert first_month >= THEME_FROM
    assert "lags" in standings
    assert "leads" not in standings


def test_the_months_of_an_aspect_add_up_to_its_counts(demo):
    summed = """
        select business_id, aspect, sum(mention_count), sum(complaint_count)
        from fct_aspect_months group by all order by all
    """
    reported = """
        select business_id, aspect, mention_count, complaint_count
        from rpt_business_aspects order by all
    """
    assert demo.sql(summed).fetchall() == demo.sql(reported).fetchall()


def test_a_standing_rests_on_recent_complaints_and_quotes_one_of_them(demo, world):
    aspects = demo.sql("from rpt_business_aspects").df()
    complaints = (
        demo.sql("from fct_review_aspects where is_complaint")
        .df()
        .merge(aspects[["business_id", "aspect", "recent_since"]])
    )
    recent = complaints[complaints.reviewed_at >= complaints.recent_since]
    aspects = aspects.set_index(["business_id", "aspect"])
    counts = recent.groupby(["business_id", "aspect"]).size().reindex(aspects.index, fill_value=0)
    assert counts.to_dict() == aspects.recent_complaint_count.to_dict()

    lagging = aspects[aspects.standing == "lags"]
    assert (world.declining.business_id, "service") in lagging.index
    assert (lagging.complaint_share > lagging.peer_complaint_share).all()
    assert set(lagging.quote_review_id.dropna()) <= set(recent.review_id)
    assert set(aspects[aspects.recent_text_count < 5].standing.dropna()) == {"too few to tell"}


def test_copies_count_once_in_words_and_highlights(demo, world):
    copies = [review.review_id for review in world.copies]
    business_id = world.copies[0].business.business_id
    highlighted = demo.sql("select review_id from rpt_business_highlights").df().review_id
    assert highlighted.isin(copies).sum() <= 1
    words = demo.execute("select term from rpt_business_words where business_id = ?", [business_id])
    assert [term for (term,) in words.fetchall() if "magic" in term or "finest" in term] == []


def test_aspect_scores_follow_the_planted_offsets(demo, world):
    gaps = demo.sql("""
        select business_id, aspect, score - avg(score) over (partition by business_id) as gap
        from rpt_business_aspects where praise_count + complaint_count >= 10
    """).df()
    offsets = {business.business_id: business.aspect_offsets for business in world.businesses}
    gaps["offset"] = [offsets[row.business_id].get(row.aspect) for row in gaps.itertuples()]
    assert gaps.gap.corr(gaps.offset) > 0.5


def test_aspect_figures_add_up_from_their_reviews(demo):
    counted = """
        select
            business_id, aspect, count(*), count_if(tone = 'praise'), count_if(tone = 'complaint')
        from fct_review_aspects group by all order by all
    """
    reported = """
        select business_id, aspect, mention_count, praise_count, complaint_count
        from rpt_business_aspects order by all
    """
    assert demo.sql(reported).fetchall() == demo.sql(counted).fetchall()


def test_score_intervals_are_wilsons(demo):
    rows = demo.sql("from rpt_business_aspects where score is not null").df()
    opinions = rows.praise_count + rows.complaint_count
    low, high = proportion_confint(rows.praise_count, opinions, alpha=0.1, method="wilson")
    assert list(rows.score_low) == pytest.approx(list(low), abs=1e-6)
    assert list(rows.score_high) == pytest.approx(list(high), abs=1e-6)


def test_a_peer_score_pools_the_peers_opinions(demo):
    pooled = """
        select peers.business_id, aspect, sum(praise_count) / sum(praise_count + complaint_count)
        from rpt_business_peers as peers
        join rpt_business_aspects as theirs on peer_id = theirs.business_id
        where score is not null group by all
    """
    expected = {
        (business, aspect): score for business, aspect, score in demo.sql(pooled).fetchall()
    }
    rows = demo.sql("select business_id, aspect, peer_score from rpt_business_aspects").fetchall()
    assert [score for _, _, score in rows] == [expected.get(row[:2]) for row in rows]


def test_a_quote_is_from_the_review_that_it_names(demo):
    assert demo.sql("""
        select bool_and(contains(text, quote) and aspects.business_id = fct_reviews.business_id)
        from rpt_business_aspects as aspects join fct_reviews on quote_review_id = review_id
    """).fetchall() == [(True,)]


def test_the_most_negative_review_has_the_lowest_text_stars(demo):
    assert demo.sql("""
        select bool_and(abs(text_stars - lowest) < 1e-5)
        from rpt_business_highlights
        join (
            select business_id, min(text_stars) as lowest
            from fct_reviews where stars < 3 or (stars = 3 and text_stars < 3) group by all
        ) using (business_id)
        where kind = 'negative' and review_rank = 1
    """).fetchall() == [(True,)]


def test_a_months_row_agrees_with_its_reviews(demo):
    mentions = demo.sql("from fct_review_aspects where tone != 'neutral'").df()
    mentions["month"] = mentions.reviewed_at.dt.to_period("M").dt.start_time
    months = demo.table("fct_business_months").df().set_index(["business_id", "month"])
    keys = ["business_id", "month"]

    service = mentions[mentions.aspect == "service"]
    scores = (service.tone == "praise").groupby([service[key] for key in keys]).mean()
    assert months.service_score.dropna().to_dict() == pytest.approx(scores.to_dict())
    complaints = mentions[mentions.tone == "complaint"].groupby(keys).aspect
    worst = complaints.agg(lambda aspects: min(multimode(aspects)))
    assert months.most_criticized.dropna().to_dict() == worst.to_dict()


def test_the_recent_score_shows_a_decline_that_the_whole_history_hides(demo, world):
    [(score, recent_score)] = demo.execute(
        "select score, recent_score from rpt_business_aspects where business_id = ? and aspect = ?",
        [world.declining.business_id, world.declining.change.aspect],
    ).fetchall()
    assert recent_score < score - 0.2


def test_explain_tells_what_is_wrong_since_when_and_against_whom(demo, demo_warehouse, world):
    business_id = world.declining.business_id
    page = starhouse("explain", "--all", "--warehouse", demo_warehouse, "--", business_id).stdout
    [(changed_on, peer_name)] = demo.execute(
        """
        select changed_on, peer_name from rpt_business_changes join rpt_business_peers
        using (business_id) where business_id = ? and peer_rank = 1
        """,
        [business_id],
    ).fetchall()
    assert f"{changed_on}  worse" in page
    assert "complaints about service" in " ".join(page.split())
    assert peer_name in page
