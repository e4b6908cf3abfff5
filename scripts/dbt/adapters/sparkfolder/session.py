"""Start a local Spark, or join the cluster that Spark's usual settings name."""

import logging
import os
import shutil
import sys
import warnings

from dbt_common.exceptions import DbtRuntimeError
from pyspark import SparkConf, SparkContext
from pyspark.sql import SparkSession

# What the project's SQL means depends on these, so they hold in its session whatever else is set.
DIALECT = {
    "spark.sql.ansi.enabled": "true",
    "spark.sql.parser.escapedStringLiterals": "false",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.timestampType": "TIMESTAMP_NTZ",
    "spark.sql.variable.substitute": "false",
}

# The rest are defaults, which give way to the user's settings.
QUERY_DEFAULTS = {
    # Spark 4.3 can fail to send a task whose union is compiled into its stage.
    "spark.sql.codegen.wholeStage.union.enabled": "false",
    # Most reviews may share one business, or have no author.
    "spark.sql.adaptive.forceOptimizeSkewedJoin": "true",
    "spark.sql.parquet.compression.codec": "zstd",
    # A small model's time goes on its plan: on deriving filters, and on printing it at each stage.
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.maxPlanStringLength": "2000",
}
DRIVER_DEFAULTS = {
    "spark.log.level": "OFF",
    "spark.ui.enabled": "false",
    # Let every model and task reuse the code that Spark generates.
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.sql.codegen.cache.maxEntries": "2000",
}
LOCAL_DEFAULTS = {
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.host": "127.0.0.1",
    "spark.sql.shuffle.partitions": str(4 * (os.cpu_count() or 1)),
}
DRIVER_MEMORY = "4g"


def start_spark() -> SparkSession:
    """A session of its own, so that its settings and views touch no other work."""
    # PySpark logs each failed query as JSON, and dbt reports it again.
    for logger in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
        logging.getLogger(logger).disabled = True
    # Rows cross as Arrow, never as pandas.
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")
    spark = SparkSession.builder.create() if "SPARK_REMOTE" in os.environ else _start_driver()
    unset = {k: v for k, v in QUERY_DEFAULTS.items() if spark.conf.get(k, None) is None}
    for key, value in (unset | DIALECT).items():
        spark.conf.set(key, value)
    return spark


def _start_driver() -> SparkSession:
    java_home = os.environ.get("JAVA_HOME")
    if not shutil.which(f"{java_home}/bin/java" if java_home else "java"):
        raise DbtRuntimeError(
            "Spark needs Java 17 or later. Install it (on Debian, `apt install "
            "default-jre-headless`), and set JAVA_HOME if it is not on the PATH."
        )
    os.environ.setdefault("SPARK_DRIVER_MEMORY", DRIVER_MEMORY)
    # Only once Java runs does SparkConf show spark-defaults.conf and PYSPARK_SUBMIT_ARGS.
    SparkContext._ensure_initialized()
    settings = SparkConf().set("spark.ui.showConsoleProgress", "false")  # dbt shows the progress
    defaults = DRIVER_DEFAULTS
    if settings.get("spark.master", "local").startswith("local"):
        defaults = defaults | LOCAL_DEFAULTS
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    for key, value in defaults.items():
        settings.setIfMissing(key, value)
    return SparkSession.builder.config(conf=settings).getOrCreate().newSession()
