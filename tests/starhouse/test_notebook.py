import nbclient
import nbformat
import pytest

import starhouse
from comparing import differences
from starhouse.warehouse import connect
from support import ROOT


@pytest.mark.slow
def test_the_notebook_rates_dataframes_as_the_command_rates_files(demo, tmp_path):
    notebook = nbformat.read(ROOT / "docs/notebook.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=900)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert "display_data" in {output.output_type for output in outputs}  # the progress bar
    with connect(starhouse.open(tmp_path / "notebook.duckdb").path) as built:
        for mart in ("fct_business_ratings", "fct_reviews", "dim_users"):
            assert differences(demo.table(mart), built.table(mart))[:2] == []
