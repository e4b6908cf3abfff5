from functools import partial
from operator import methodcaller

import pytest

from models_ml.engine import map_groups

pytestmark = pytest.mark.spark

# What Spark does by itself with larger tables: it broadcasts one only after it has shuffled both.
LATE_BROADCAST = {
    "shuffle.partitions": "4",
    "autoBroadcastJoinThreshold": "-1",
    "adaptive.autoBroadcastJoinThreshold": "10m",
    "adaptive.coalescePartitions.enabled": "false",
}


def test_groups_stay_whole_after_a_join_that_spark_turns_into_a_broadcast():
    from dbt.adapters.sparkfolder.session import start_spark

    spark = start_spark()
    for setting, value in LATE_BROADCAST.items():
        spark.conf.set(f"spark.sql.{setting}", value)
    rows = spark.range(0, 400, 1, 4).selectExpr("id % 10 as key")
    keys = spark.range(10).toDF("key")

    unchanged = partial(methodcaller, "slice", 0)  # made of parts that executors can import
    batches = map_groups(rows.join(keys, "key"), "key", unchanged)
    tasks = batches.selectExpr("key", "spark_partition_id()").distinct().collect()
    assert sorted(row.key for row in tasks) == list(range(10))
