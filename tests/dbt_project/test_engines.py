"""Spark builds the same marts as DuckDB, with no step that one task must do for all reviews."""

import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from comparing import differences
from spark_plans import bottlenecks
from support import ROOT

pytestmark = pytest.mark.spark

# Two executors in processes of their own. Java's second compiler never pays back on the demo.
CLUSTER = """
spark.master local-cluster[2,1,1024]
spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m
spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m
"""
TIMELESS = "columns(lambda name: name != 'built_at')"


def run_dbt(folder, target, *arguments, **environment):
    """Plain dbt, from `folder`, on the warehouse `folder/<target>`."""
    command = [Path(sys.executable).with_name("dbt"), *arguments, "--target", target]
    settings = {
        "DBT_PROJECT_DIR": ROOT,
        "DBT_PROFILES_DIR": ROOT,
        "DBT_TARGET_PATH": folder / f"{target}-target",
        "DBT_LOG_PATH": folder / "logs",
        "STARHOUSE_WAREHOUSE": folder / f"demo.{target}",
    }
    ran = subprocess.run(
        command, cwd=folder, env=os.environ | settings | environment, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr[-2000:]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The demo with its study, built and tested on each engine."""
    folder = tmp_path_factory.mktemp("engines")
    (folder / "spark-defaults.conf").write_text(CLUSTER)
    cluster = {"SPARK_CONF_DIR": folder, "SPARK_LOCAL_IP": "127.0.0.1"}
    run_dbt(folder, "duckdb", "run", "--vars", "{study: true}")
    run_dbt(folder, "spark", "build", "--vars", "{study: true}", **cluster)
    return folder


@pytest.fixture(scope="module")
def warehouse(folder):
    from dbt.adapters.sparkfolder.warehouse import Warehouse

    warehouse = Warehouse(folder / "demo.spark")
    yield warehouse
    warehouse.spark.stop()


def test_every_mart_is_the_same_on_both_engines(folder):
    marts = sorted(path.stem for path in ROOT.glob("dbt_project/models/marts/**/*.sql"))
    assert sorted(path.name for path in (folder / "demo.spark/main").iterdir()) == marts

    with duckdb.connect(folder / "demo.duckdb", read_only=True) as connection:
        found = {
            mart: differences(
                connection.table(mart).project(TIMELESS),
                connection.read_parquet(f"{folder}/demo.spark/main/{mart}/*.parquet").project(
                    TIMELESS
                ),
            )[:3]
            for mart in marts
        }
    assert {mart: each for mart, each in found.items() if each} == {}


def test_no_model_sends_all_reviews_through_one_task(folder, warehouse):
    compiled = folder / "spark-target/compiled/starhouse/dbt_project/models"
    models = [*compiled.glob("intermediate/*/*.sql"), *compiled.glob("intermediate/*.sql")]
    models += compiled.glob("marts/*/*.sql")
    found = {path.stem: bottlenecks(warehouse.sql(path.read_text())) for path in models}
    assert {model: kinds for model, kinds in found.items() if kinds} == {
        # Over one business's one-star, or five-star, reviews from accounts with no other review.
        "int_unusual__bursts": {"window"},
        # Over the reviews of one burst, or of one cluster of near-identical texts.
        "int_unusual__copies": {"window"},
        "int_unusual__reviews": {"window"},
        # Over one business's reviews.
        "int_reviews__discounted": {"window"},
        # Over the rejected rows of one piece of a file.
        "rpt_rejected_rows": {"window"},
    }


@pytest.mark.parametrize(
    ("query", "kind"),
    [
        (
            "select percent_rank() over (partition by ranking_state order by stars) from {}",
            "window",
        ),
        ("select * from (select * from {} order by review_key limit 9000)", "limit"),
        ("select 1 from {0} as a inner join {0} as b on a.stars < b.stars", "nested loop"),
    ],
)
def test_the_plan_check_finds_a_bottleneck(warehouse, query, kind):
    assert bottlenecks(warehouse.sql(query.format("intermediate__int_reviews__scored"))) == {kind}
