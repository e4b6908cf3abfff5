"""The engine's functions on a relation that, unlike the demo's, spans several tasks and batches."""

import numpy as np
import pyarrow as pa
import pytest

from models_ml.engine import add_up, map_groups, to_arrow

pytestmark = pytest.mark.spark

# What Spark does by itself with larger tables: it broadcasts one only after it has shuffled both.
LATE_BROADCAST = {
    "shuffle.partitions": "4",
    "autoBroadcastJoinThreshold": "-1",
    "adaptive.autoBroadcastJoinThreshold": "10m",
    "adaptive.coalescePartitions.enabled": "false",
    "execution.arrow.maxRecordsPerBatch": "7",
}


@pytest.fixture(scope="module")
def rows():
    """Forty rows for each of ten keys."""
    from dbt.adapters.sparkfolder.session import start_spark

    spark = start_spark()
    for setting, value in LATE_BROADCAST.items():
        spark.conf.set(f"spark.sql.{setting}", value)
    keys = spark.range(10).toDF("key")
    return spark.range(0, 400, 1, 4).selectExpr("id % 10 as key").join(keys, "key")


def test_groups_stay_whole_after_a_join_that_spark_turns_into_a_broadcast(rows):
    def count(batch):
        return pa.record_batch({"size": np.unique(batch["key"], return_counts=True)[1]})

    assert to_arrow(map_groups(rows, "key", lambda: count))["size"].to_pylist() == [40] * 10


def test_the_tallies_of_all_tasks_are_added_up(rows):
    def tally(batches):
        counts = np.zeros((2, 10), np.int32)
        for batch in batches:
            np.add.at(counts[1], batch["key"], 1)
        return counts

    assert add_up(rows, tally).tolist() == [[0] * 10, [40] * 10]
