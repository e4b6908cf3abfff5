"""Commands run in this process, and build only the models that load unless a test asks for all."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from starhouse import cli, warehouse

LOADING = ("--select", "rpt_rejected_rows", "rpt_input_files", "rpt_removed_reviews")


@dataclass
class Shop:
    """A user's folder, with the default warehouse in it."""

    folder: Path
    capsys: pytest.CaptureFixture

    def save(self, name, *rows, header="id,business,reviewer,date,stars,text"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join([header, *rows, ""]), encoding="utf-8")
        return path

    def run(self, *arguments, select=LOADING, status=0):
        """What the command printed."""
        ended = cli.main([*map(str, arguments), *select])
        printed = "".join(self.capsys.readouterr())
        assert ended == status, printed
        return printed

    def refused(self, *arguments, **options):
        return self.run(*arguments, status=1, **options)

    def rows(self, query):
        with warehouse.connect(warehouse.find(None)) as connection:
            return connection.sql(query).fetchall()

    def count(self, table="staging.stg_reviews"):
        return self.rows(f"select count(*) from {table}")[0][0]


@pytest.fixture
def shop(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Shop(tmp_path, capsys)
