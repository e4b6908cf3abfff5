"""dbt's own commands work on the project."""

import shutil

import pytest

from starhouse.building.dbt_process import Dbt
from support import ROOT, dbt


@pytest.fixture
def folder(demo_warehouse, tmp_path):
    shutil.copy(demo_warehouse, tmp_path / "starhouse.duckdb")
    return tmp_path


def test_the_unit_tests_pass(folder):
    results = dbt(folder, "test", "--resource-type", "unit_test")
    statuses = [result.status for result in results if result.node.resource_type == "unit_test"]
    assert set(statuses) == {"pass"}


def test_every_model_is_described_and_every_analysis_answers(folder, demo):
    results = dbt(folder, "compile", "--select", "resource_type:analysis")
    answers = {
        result.node.name: demo.sql(result.node.compiled_code).fetchall() for result in results
    }
    assert len(answers) >= 5
    assert [name for name, rows in answers.items() if not rows] == []

    nodes = Dbt(ROOT, folder / "starhouse.duckdb", {}).parse().nodes.values()
    assert [n.name for n in nodes if n.resource_type == "model" and not n.description] == []


def test_data_flows_one_way_between_folders(tmp_path):
    order = ["staging", "reference", "scope", "text", "formula", "rating"]
    order += ["insights", "groups", "actions"]
    nodes = Dbt(ROOT, tmp_path / "starhouse.duckdb", {"study": True}).parse().nodes

    def stage(node):
        layer, folder = node.fqn[1:3]
        name = folder if layer == "intermediate" else layer
        return (order.index(name) if name in order else len(order) + (layer == "marts")), name

    edges = {
        (stage(nodes[parent]), stage(node))
        for node in nodes.values()
        for parent in node.depends_on.nodes
        if node.resource_type == "model" and parent in nodes
    }
    assert len(edges) > len(order)
    assert [(a, b) for a, b in edges if a != b and a[0] >= b[0]] == []
