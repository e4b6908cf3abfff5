"""The installed wheel is a dbt package: of a project from `starhouse init`, and of any host."""

import os
import shutil
import subprocess
import sys

import duckdb
import pytest
import yaml

from comparing import differences
from loading import write_files
from starhouse.cli import main
from support import DEMO_DATA, ROOT, starhouse


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment of a process that finds Starhouse where pip put its wheel."""
    folder = tmp_path_factory.mktemp("wheel")
    run_module("hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    [wheel] = folder.glob("*.whl")
    run_module("pip", "install", "--no-deps", "--no-index", "--target", folder / "site", wheel)
    return os.environ | {"PYTHONPATH": str(folder / "site")}


def run_module(*arguments, **options):
    command = [sys.executable, "-m", *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert ran.returncode == 0, ran.stdout[-4000:] + ran.stderr


def test_init_makes_a_thin_project_for_a_users_own_models(installed, tmp_path):
    assert starhouse("init", "own", cwd=tmp_path, env=installed).returncode == 0
    again = starhouse("init", "own", cwd=tmp_path, env=installed)
    assert (again.returncode, "already exists" in again.stderr) == (1, True)
    own = tmp_path / "own"
    models = own / "dbt_project/models"
    assert list(models.rglob("*.sql")) == []
    [package] = yaml.safe_load((own / "packages.yml").read_text())["packages"]
    assert package["local"].startswith(installed["PYTHONPATH"])

    (models / "regions.sql").write_text(
        "{{ config(materialized='view') }} select region, {{ var('mine') }} as mine "
        "from {{ ref('dim_businesses') }}"
    )
    settings = own / "dbt_project.yml"
    settings.write_text(settings.read_text().replace("vars: {}", "vars: {mine: 1}"))
    lists = own / "dbt_packages/starhouse/dbt_project/models/intermediate/reference"
    for file in lists.glob("*.sql"):
        (models / "reference" / file.name).write_text(file.read_text().replace("West", "Sunset"))
    shutil.rmtree(own / "dbt_packages")  # as in a colleague's clone

    selection = ["--select", "+regions", "int_mart_names", "reference", "--vars", "{mine: 2}"]
    built = starhouse("build", *selection, cwd=own, env=installed)
    assert built.returncode == 0, built.stderr
    assert main(["export", str(tmp_path / "out"), "--warehouse", str(own / "demo.duckdb")]) == 0
    regions = duckdb.read_parquet(str(tmp_path / "out/regions.parquet")).fetchall()
    assert ("Sunset", 2) in regions
    assert ("West", 2) not in regions
    assert not (tmp_path / "out/int_state_regions.parquet").exists()


def test_a_copy_of_the_first_release_is_told_how_to_upgrade(tmp_path, monkeypatch, capsys):
    (tmp_path / "dbt_project").mkdir()
    (tmp_path / "profiles.yml").touch()
    (tmp_path / "dbt_project.yml").write_text("{name: starhouse, profile: starhouse, vars: {}}")
    monkeypatch.chdir(tmp_path)
    assert main(["build"]) == 1
    assert "starhouse init NEW_FOLDER" in capsys.readouterr().err


HOST = {
    "dbt_project.yml": """
name: acme
profile: acme
flags: {send_anonymous_usage_stats: false}
vars:
  scale: large
  scope: emea
  study: ABC-123
  starhouse_reviews: "{{ ref('stg_reviews') }}"
  starhouse_businesses: "{{ ref('stg_businesses') }}"
  starhouse_users: "{{ source('raw', 'users') }}"
  starhouse: {rivals: {}}
""",
    "profiles.yml": """
acme:
  target: dev
  outputs:
    dev:
      {type: duckdb, path: acme.duckdb, schema: acme, threads: 4, settings: {TimeZone: Asia/Tokyo}}
""",
    "macros/names.sql": """
{% macro generate_schema_name(custom, node) %}dev_{{ custom or 'acme' }}{% endmacro %}
{% macro generate_alias_name(custom, node) %}x_{{ node.name }}{% endmacro %}
""",
    "models/sources.yml": "sources: [{name: raw, tables: [{name: users}]}]",
    "models/stg_reviews.sql": """
select * replace (timezone('UTC', cast(date as timestamp)) as date) from raw.reviews
""",
    "models/stg_businesses.sql": "{{ config(materialized='ephemeral') }} from raw.businesses",
    "models/dim_users.sql": "select '{{ var('scale') }} {{ var('scope') }}' as own",
    "models/best.sql": "select max(rating) from {{ ref('fct_business_ratings') }}",
}
# These name the files or the build.
OF_THE_INPUT = ("rpt_input_files", "rpt_input_columns", "rpt_builds", "fct_reported_ratings")


@pytest.mark.slow
def test_a_host_project_gets_the_commands_marts(installed, demo, tmp_path):
    package = {"local": f"{installed['PYTHONPATH']}/starhouse/project"}
    write_files(tmp_path, HOST | {"packages.yml": yaml.safe_dump({"packages": [package]})})
    with duckdb.connect(tmp_path / "acme.duckdb") as host:
        host.execute("create schema raw")
        for table, file in {"reviews": "review", "businesses": "business", "users": "user"}.items():
            host.execute(f"create table raw.{table} as from '{DEMO_DATA}/{file}.json.gz'")
    for command in (["deps"], ["build", "--vars", "{as_of: never, api_key: hunter2}"]):
        run_module("dbt.cli.main", *command, cwd=tmp_path, env=installed)

    marts = [name for (name,) in demo.sql("show tables").fetchall() if name not in OF_THE_INPUT]
    with duckdb.connect(tmp_path / "acme.duckdb", read_only=True) as host:
        found = {
            name: differences(demo.table(name), host.sql(f"from dev_starhouse.x_{name}"))[:2]
            for name in marts
        }
        assert {name: lines for name, lines in found.items() if lines} == {}
        assert "fct_business_ratings" in found
        own = "select table_name from information_schema.tables where table_schema = 'dev_acme'"
        assert sorted(host.sql(own).fetchall()) == [
            ("x_best",),
            ("x_dim_users",),
            ("x_stg_reviews",),
        ]
        assert host.sql("from dev_acme.x_dim_users").fetchall() == [("large emea",)]
        best = demo.sql("select max(rating) from fct_business_ratings")
        assert host.sql("from dev_acme.x_best").fetchall() == [pytest.approx(best.fetchall()[0])]
    assert b"hunter2" not in (tmp_path / "acme.duckdb").read_bytes()
    assert list(tmp_path.glob(".starhouse-*")) == []
