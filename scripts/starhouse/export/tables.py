"""Choose the tables to export, and describe them."""

import difflib
import json

from duckdb import CatalogException, DuckDBPyConnection, DuckDBPyRelation

from starhouse.errors import StarhouseError
from starhouse.export import contacts
from starhouse.warehouse import identifier, literal

DICTIONARY = "data_dictionary"
MART_PREFIXES = ("dim_", "fct_", "rpt_")
# The table that each id is the key of. A column of that name elsewhere refers to it.
KEYS = {"business_id": "dim_businesses", "user_id": "dim_users", "review_id": "fct_reviews"}
# These also hold what is gone, so their ids may refer to nothing.
LOGS = ("fct_reported_ratings", "rpt_removed_reviews")

COLUMNS = """
select
    columns.table_name,
    tables.table_comment as table_description,
    columns.column_name,
    lower(columns.data_type) as data_type,
    case
        when keys.table_name = columns.table_name then 'primary key'
        else 'refers to ' || keys.table_name
    end as key,
    columns.column_comment as description
from information_schema.columns as columns
join information_schema.tables as tables using (table_catalog, table_schema, table_name)
left join (values {keys}) as keys (column_name, table_name) using (column_name)
where table_schema = 'main' and columns.table_name in ({names})
order by columns.table_name, columns.ordinal_position
"""


def modelled(connection: DuckDBPyConnection) -> set[str]:
    """The tables of main that dbt models make. A user's own may have any name."""
    try:
        [(names,)] = connection.sql("select names from intermediate.int_mart_names").fetchall()
    except CatalogException:
        return set()
    return {name.lower() for name in json.loads(names)}


def choose(
    connection: DuckDBPyConnection, asked: list[str], with_contacts: bool
) -> dict[str, DuckDBPyRelation]:
    """The tables asked for, or else every mart, and their data dictionary."""
    present = {name.lower(): name for (name,) in connection.sql("show tables").fetchall()}
    for name in asked:
        if name.lower() not in present:
            similar = difflib.get_close_matches(name, present, n=1)
            hint = f"Did you mean {similar[0]}?" if similar else "`show tables` lists them."
            raise StarhouseError(f"The warehouse has no table named {name}. {hint}")
    models = modelled(connection)
    marts = [name for name in present if name.startswith(MART_PREFIXES) or name in models]
    names = [present[name.lower()] for name in asked or marts]
    if not names:
        raise StarhouseError("The warehouse has no marts. Run `starhouse build` first.")
    for name in names:
        if name == DICTIONARY or not name.isidentifier():
            raise StarhouseError(f"The table {name} cannot name a file. Rename it to export it.")
    tables = {name: connection.sql(f"from main.{identifier(name)}") for name in names}
    if not with_contacts:
        tables = contacts.withhold(connection, tables)
    keys = ", ".join(f"('{column}', '{table}')" for column, table in KEYS.items())
    columns = COLUMNS.format(keys=keys, names=", ".join(map(literal, names)))
    return tables | {DICTIONARY: connection.sql(columns)}
