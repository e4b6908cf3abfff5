"""Load small files into staging, in about a second. Tests put many cases in one folder."""

import csv
import functools
import io
import json
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

import duckdb
import openpyxl
import pyarrow.parquet

from starhouse.building.dbt_process import Dbt
from starhouse.intake import surveying
from support import ROOT

INTAKE_MODELS = "staging rpt_rejected_rows rpt_input_files rpt_input_columns"


@dataclass
class Loaded:
    warehouse: Path

    def rows(self, query, *parameters):
        with duckdb.connect(self.warehouse, read_only=True) as connection:
            return connection.execute(query, parameters).fetchall()

    def reviews(self, file, columns):
        """Some columns of the reviews loaded from one file, in its order."""
        return self.rows(
            f"""select {columns} from staging.base_reviews__linked
            where file_number in (select file_number from staging.input_files where file = ?)
                and row_id not in (
                    select row_id from staging.base_reviews__deduplicated where is_duplicate
                )
            order by row_id""",
            file,
        )

    def rejects(self, file):
        return self.rows(
            """select position, reason, raw_content from rpt_rejected_rows
            where file = ? order by position""",
            file,
        )


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def load(folder, files, select=INTAKE_MODELS, **dbt_vars):
    """Run plain dbt on the files."""
    return run_dbt(folder, write_files(folder / "data", files), select, **dbt_vars)


def survey(folder, files, paths=("data",), engine="duckdb", **dbt_vars):
    """Survey the files, which takes no dbt."""
    write_files(folder / "data", files)
    scratch = write_files(folder / "scratch", {})
    return surveying.survey([folder / path for path in paths], scratch, dbt_vars, engine)


@functools.cache
def shared_manifest(engine):
    """Staging reads its vars only when it runs, so one parse serves every test."""
    return Dbt(ROOT, Path("starhouse.duckdb"), {}, engine=engine).parse()


def run_dbt(folder, data, select=INTAKE_MODELS, **dbt_vars):
    warehouse = folder / "starhouse.duckdb"
    variables = {"STARHOUSE_DATA": str(data)}
    project = Dbt(ROOT, warehouse, dbt_vars, variables, manifest=shared_manifest("duckdb"))
    project.invoke(["run", "--select", select])
    return Loaded(warehouse)


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def as_json_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **({"lineterminator": "\n"} | dialect)).writerows(rows)
    return text.getvalue()


def to_bytes(write):
    """Make a function that writes to a file return the bytes instead."""

    @functools.wraps(write)
    def wrapper(*arguments):
        file = io.BytesIO()
        write(file, *arguments)
        return file.getvalue()

    return wrapper


@to_bytes
def as_parquet(file, rows):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), file)


@to_bytes
def as_workbook(file, sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(file)


@to_bytes
def as_zip(file, members):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@to_bytes
def as_tar(file, members):
    with tarfile.open(fileobj=file, mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(content))
            archive.addfile(member, io.BytesIO(as_bytes(content)))
