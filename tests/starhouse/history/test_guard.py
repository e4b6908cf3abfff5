"""A build stops before any model is fitted if its input lacks much of what is stored."""

import pytest

from starhouse.history import guard

REVIEWS = [f"long-id-{n},b{n % 2},u{n},2024-01-{n + 13},{n % 5 + 1},Visit {n}." for n in range(12)]
HEADER = "review_id,business_id,user_id,date,stars,text"


def test_each_kind_of_loss_is_named(shop):
    reviews = shop.save("data/reviews.csv", *REVIEWS, header=HEADER)
    places = ["b0,Cafe,Tampa,FL", "b1,Bar,Miami,FL"]
    shop.save("data/businesses.csv", *places, header="business_id,name,city,state")
    users = [f"u{n},{n},{n},2020-01-01" for n in range(12)]
    shop.save("data/users.csv", *users, header="user_id,review_count,fans,yelping_since")
    shop.run("build", "data")
    before = (shop.folder / "starhouse.duckdb").read_bytes()

    refusal = shop.refused("build", reviews, "--verbose", select=())
    assert "of 2 of the 2 businesses, and 12 of the 12 users" in refusal
    assert "stg_reviews" in refusal and "int_star_model" not in refusal

    no_text = [row.rpartition(",")[0] for row in REVIEWS]
    shop.save("data/reviews.csv", *no_text, header=HEADER.removesuffix(",text"))
    assert "the text or stars of 12 reviews" in shop.refused("build", "data")
    assert (shop.folder / "starhouse.duckdb").read_bytes() == before

    new_ids = [f"other-{row}" for row in REVIEWS]
    shop.save("data/reviews.csv", *new_ids, header=HEADER)
    assert "0 new, 0 edited, 0 removed" in shop.run("build", "data")


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        (
            "id,business,date,stars,text",
            "R{n:03},Cafe,2024-01-{day},5,Jan {n}",
            "R{n:03},Cafe,2024-02-{day},1,Feb {n}",
        ),
        (
            "business,date,stars,source",
            "Cafe,2024-01-{day},5,google",
            "Cafe,2024-01-{day},5,facebook",
        ),
    ],
)
@pytest.mark.slow
def test_other_reviews_under_the_same_ids_or_dates(shop, header, first, second):
    one, other = (
        shop.save(name, *(row.format(n=n, day=n + 12) for n in range(1, 13)), header=header)
        for name, row in [("one.csv", first), ("other.csv", second)]
    )
    shop.run("build", one)
    assert "lacks 12 of the 12 reviews" in shop.refused("build", other)
    assert "12 new, 0 edited" in shop.run("add", other)
    assert shop.count() == 24


@pytest.mark.parametrize(("stored", "tolerated"), [(3, 0), (50, 5), (400, 10), (10_000, 200)])
def test_how_many_reviews_may_vanish(stored, tolerated):
    assert guard.tolerated(stored) == tolerated
