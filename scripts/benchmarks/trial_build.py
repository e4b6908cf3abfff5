"""Build one model in a warehouse that is thrown away, and return its rows."""

import tempfile
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa

from starhouse import project
from starhouse.building.dbt_process import Dbt


def project_for(data: Path, warehouse: Path, **dbt_vars: object) -> Dbt:
    return Dbt(project.shipped(), warehouse, dbt_vars, {"STARHOUSE_DATA": str(data.resolve())})


def query(data: Path, model: str, sql: str, **dbt_vars: object) -> pa.Table:
    """Build `model` from `data`, and run `sql` there."""
    with tempfile.TemporaryDirectory() as scratch:
        warehouse = Path(scratch) / "starhouse.duckdb"
        project_for(data, warehouse, **dbt_vars).invoke(["run", "--select", f"+{model}"])
        with duckdb.connect(warehouse) as connection:
            return connection.sql(sql).to_arrow_table()


def build_tables(tables: list[str], data: Path | dict[str, pd.DataFrame]) -> list[pd.DataFrame]:
    """`data` is a folder, or a frame for each entity, such as "review"."""
    with tempfile.TemporaryDirectory() as scratch:
        warehouse = Path(scratch, "starhouse.duckdb")
        if isinstance(data, dict):
            frames, data = data, Path(scratch, "data")
            data.mkdir()
            for entity, frame in frames.items():
                frame.to_parquet(data / f"{entity}.parquet", index=False)
        models = [f"+{table.rpartition('.')[2]}" for table in tables]
        project_for(data, warehouse).invoke(["run", "--select", *models])
        with duckdb.connect(warehouse) as connection:
            return [connection.sql(f"from {table}").df() for table in tables]


def build_table(table: str, data: Path | dict[str, pd.DataFrame]) -> pd.DataFrame:
    return build_tables([table], data)[0]


def read_reviews(data: Path) -> pd.DataFrame:
    """A folder's reviews, in a fixed order and in a layout that can be built again."""
    reviews = build_table("staging.stg_reviews", data).sort_values("review_key", ignore_index=True)
    columns = ["review_id", "business_id", "date", "stars", "text"]
    return reviews.rename(columns={"reviewed_at": "date"})[columns]
