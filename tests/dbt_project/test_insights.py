"""The insight marts on the demo, whose truth is known."""

from datetime import timedelta
from statistics import multimode

import pytest
from statsmodels.stats.proportion import proportion_confint

from demo.world import generate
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
            from fct_reviews where stars <= 3 group by all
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
    page = starhouse("explain", "--warehouse", demo_warehouse, "--", business_id).stdout
    [(changed_on, peer_name)] = demo.execute(
        """
        select changed_on, peer_name from rpt_business_changes join rpt_business_peers
        using (business_id) where business_id = ? and peer_rank = 1
        """,
        [business_id],
    ).fetchall()
    assert f"{changed_on}  worse" in page
    assert "complaints of service" in " ".join(page.split())
    assert peer_name in page
