"""Plain dbt on the Spark target, with a small project of its own."""

import json
import os
import shutil
import subprocess
import sys
import textwrap

import pyarrow.parquet as pq
import pytest

from support import ROOT

WAREHOUSE = "odd [name] 100%"
TEXT = "it's ${spark.master} \\n \\"
FILES = {
    "dbt_project.yml": """
        name: starhouse
        profile: starhouse
        flags: {send_anonymous_usage_stats: false}
    """,
    "models/base.sql": """
        {{ config(materialized='table', schema='inner') }}
        select {{ text_literal(env_var('TEXT')) }} as text, 1 / {{ var('divisor', 1) }} as number
    """,
    "models/between.sql": "{{ config(schema='inner') }} select * from {{ ref('base') }}",
    "models/mart.sql": "select * from {{ ref('between') }}",
    "models/mart.yml": "models: [{name: mart, columns: [{name: text, description: Any text.}]}]",
    "models/settings.py": """
import pyarrow

def model(dbt, session):
    dbt.config(materialized="table")
    names = ["spark.driver.bindAddress", "spark.ui.enabled", "spark.sql.shuffle.partitions"]
    return pyarrow.table({"setting": [session.conf.get(name) for name in names]})
""",
}


@pytest.fixture
def project(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(textwrap.dedent(content))
    shutil.copy(ROOT / "profiles.yml", tmp_path)
    (tmp_path / "macros").mkdir()
    shutil.copy(ROOT / "dbt_project/macros/engine/text_literal.sql", tmp_path / "macros")
    return tmp_path


def run(project, *arguments, before="", **environment):
    program = f"{before}\nfrom dbt.cli.main import cli; cli()"
    return subprocess.run(
        [sys.executable, "-c", program, "run", "--target", "spark", *arguments],
        cwd=project,
        env=os.environ | {"STARHOUSE_WAREHOUSE": WAREHOUSE, "TEXT": TEXT} | environment,
        capture_output=True,
        text=True,
    )


@pytest.mark.spark
def test_a_later_run_finds_the_tables_and_a_failed_model_keeps_its_own(project):
    ours = {path.name for path in project.iterdir()}
    marts = project / WAREHOUSE / "main"
    first = run(project, PYSPARK_SUBMIT_ARGS="-c spark.sql.shuffle.partitions=3 pyspark-shell")
    assert first.returncode == 0, first.stdout
    assert {path.name for path in project.iterdir()} - ours == {WAREHOUSE, "logs", "target"}
    assert pq.read_table(marts / "settings")["setting"].to_pylist() == ["127.0.0.1", "false", "3"]

    shutil.rmtree(marts / "mart")
    second = run(project, "--select", "base", "--vars", "{divisor: 0}")
    assert (second.returncode, "DIVIDE_BY_ZERO" in second.stdout) == (1, True)

    third = run(project, "--select", "mart")
    assert third.returncode == 0, third.stdout
    assert pq.read_table(marts / "mart").to_pylist() == [{"text": TEXT, "number": 1.0}]
    record = json.loads((marts / "mart/_table.json").read_text())
    assert record["columns"][0] == {"name": "text", "type": "string", "description": "Any text."}


@pytest.mark.spark
def test_without_java_the_message_says_what_to_install(project):
    ran = run(project, JAVA_HOME=str(project))
    assert ran.returncode != 0
    assert "Spark needs Java 17" in ran.stdout
    assert "Traceback" not in ran.stdout


def test_without_the_extra_the_message_says_what_to_install(project):
    ran = run(project, before="import sys; sys.modules['pyspark'] = None")
    assert ran.returncode != 0
    assert "pip install '.[spark]'" in ran.stdout
    assert "Traceback" not in ran.stdout
