"""What 0.1.0 stored answers at once, and is upgraded whole, though its files are gone."""

import duckdb
import pytest

import released
import starhouse
from support import write_table

REVIEWS = """
select review_id, business_id, user_id, reviewed_at, stars, text, useful, extra_columns
from fct_reviews order by all
"""
KEPT = [
    REVIEWS,
    "select business_id, name, city, state from dim_businesses order by all",
    "select user_id, fans, elite_years from dim_users order by all",
    "select entity, file, position, reason, raw_content from rpt_rejected_rows",
    "from rpt_load_summary order by all",
    "from rpt_input_files order by all",
    "from mine",
]
RATINGS = "select business_id, rating from {} order by all"
OVERLAP = [
    "Corner Cafe,2024-01-06,4,,,google",
    "Corner Cafe,2024-01-06,4,,,google",
    "Corner Cafe,2024-01-12,2,The soup was cold.,Cold,google",
    "Corner Cafe,2024-02-01,5,Hot soup at last.,Hot,google",
]
HEADER = "business,date,stars,Notiz,title,source"


@pytest.mark.parametrize("name", ["starhouse.duckdb", "starhouse.spark"])
def test_it_answers_before_any_upgrade(shop, name):
    old = starhouse.open(released.unpack(shop.folder, name))
    assert "332" in shop.run("sql", "select count(*) from fct_reviews", select=())
    shop.run("export", "out", "--format", "parquet", select=())
    assert len(duckdb.read_parquet("out/fct_reviews.parquet")) == 332
    # As 0.1.0 printed them.
    predicted = old.predict(["Rude staff and cold food.", "Wonderful, friendly and quick."])
    assert predicted.text_stars.round(1).tolist() == [1.8, 4.8]


def test_a_build_upgrades_it_whole(shop):
    with duckdb.connect(released.unpack(shop.folder, "starhouse.duckdb")) as connection:
        connection.execute("""
            create table intermediate.notes as select 'mine' as note;
            create view mine as select note, (select count(*) from fct_reviews)
            from intermediate.notes
        """)
    before, reported = list(map(shop.rows, KEPT)), shop.rows(RATINGS.format("fct_business_ratings"))

    said = shop.run("build", select=())
    assert "reviews is missing, so its stored rows are kept" in said
    assert "0 new, 0 edited, 0 removed" in said
    assert list(map(shop.rows, KEPT)) == before
    assert shop.rows("select format_version from intermediate.int_build_record") == [(2,)]
    assert shop.rows(RATINGS.format("fct_reported_ratings where build_number = 1")) == reported
    outdated = "table_name in ('input_columns', 'int_early_star_model')"
    assert shop.count(f"information_schema.tables where {outdated}") == 0

    assert "1 new, 0 edited" in shop.run("add", shop.save("feb.csv", *OVERLAP, header=HEADER))
    assert shop.count() == 333


def test_a_users_table_with_a_new_models_name_stops_the_upgrade(shop):
    with duckdb.connect(released.unpack(shop.folder, "starhouse.duckdb")) as connection:
        connection.execute("create table rpt_alerts as select 'mine'")
    assert "your own main.rpt_alerts" in shop.refused("build")


@pytest.mark.slow
def test_an_upgrade_reads_the_files_again_if_they_are_there(shop):
    with duckdb.connect(released.unpack(shop.folder, "starhouse.duckdb", "reviews")) as connection:
        connection.execute(
            "update intermediate.int_build_record set sources = ?", [f"[{shop.folder}/reviews]"]
        )
    assert "0 new, 0 edited, 0 removed" in shop.run("build", select=())
    assert shop.rows("select text from fct_reviews where title = 'Cold'") == [
        ("Cold\n\nThe soup was cold.",)
    ]


@pytest.mark.spark
def test_an_addition_upgrades_a_folder(shop):
    folder = released.unpack(shop.folder, "starhouse.spark")
    write_table(folder / "main" / "mine", duckdb.sql("select 7"))
    before = list(map(shop.rows, KEPT))

    february = shop.save("feb.csv", *OVERLAP, header=HEADER)
    assert "1 new, 0 edited, 0 removed" in shop.run("add", february, select=())
    assert set(before[0]) < set(shop.rows(REVIEWS))
    assert not (folder / "staging" / "input_columns").exists()
    assert shop.rows("select review_count from rpt_builds order by build_number") == [
        (332,),
        (333,),
    ]

    shop.run("drop", february, select=("--select", "rpt_rejected_rows"))
    assert shop.count("staging.base_reviews") == 334
    assert shop.rows("select position, reason from rpt_rejected_rows") == [before[3][0][2:4]]
    assert shop.rows("from mine") == [(7,)]
