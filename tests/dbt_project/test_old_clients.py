"""DuckDB 1.2 is the oldest client that the docs promise, and a view is run by whoever reads it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

READ_EVERYTHING = """
import duckdb, json, sys
connection = duckdb.connect(sys.argv[1], read_only=True)
names = connection.sql("select table_schema || '.' || table_name from information_schema.tables")
counts = {name: len(connection.sql(f"from {name}").fetchall()) for (name,) in names.fetchall()}
print(json.dumps([duckdb.__version__, counts]))
"""


@pytest.mark.old_duckdb
def test_every_view_and_table_reads_in_the_oldest_client(demo_warehouse, demo):
    environment = os.environ | {"PYTHONPATH": str(Path(sys.prefix, "duckdb-1.2"))}
    command = [sys.executable, "-c", READ_EVERYTHING, demo_warehouse]
    version, counts = json.loads(subprocess.check_output(command, env=environment))
    assert version.startswith("1.2.")
    assert "main.rpt_business_aspects" in counts
    assert counts == {name: len(demo.table(name)) for name in counts}
