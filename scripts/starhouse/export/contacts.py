"""Keep reviewers' e-mail addresses, phone numbers and IP addresses out of an export.

An id that is such a detail becomes a serial number, the same in every table. It is not hashed,
since a hash of a phone number is undone by trying them all. Anywhere else, a detail is masked
character by character, so that the positions of quotes still hold.
"""

import re
from typing import NamedTuple

from duckdb import CatalogException, DuckDBPyConnection, DuckDBPyRelation
from duckdb.sqltypes import DuckDBPyType

from starhouse.warehouse import identifier, literal

MASK = "•"
EMAIL = r"[\w\p{Latin}][\w\p{Latin}.%+'-]*(?:@|%40)[\w\p{Latin}.-]+\.[A-Za-z]{2,}"
OCTET, HEXTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)", r"[0-9A-Fa-f]{1,4}"
IP_ADDRESS = (
    rf"\b(?:{OCTET}(?:\.{OCTET}){{3}}|{HEXTET}(?::{HEXTET}){{7}}"
    rf"|(?:{HEXTET}:){{1,6}}(?::{HEXTET}){{1,6}})\b"
)
NEXT_DIGIT = r"(?:[ .()\x{a0}\x{2010}-\x{2013}-]{0,3}\d)"
PHONE = rf"[+(]*\b(?:\d{NEXT_DIGIT}{{8,}}|0\d{{1,4}} ?/ ?\d{NEXT_DIGIT}{{4,}})"
LOCAL_PHONE = rf"[+(]*\d{NEXT_DIGIT}{{5,}}"
# Among order numbers and other codes, only a phone number's usual forms count.
PHONE_AS_CODE = (
    rf"^(?:tel:)?(?:(?:[+(]+\d|0[1-9]|00[1-9]\d[.-]\d){NEXT_DIGIT}{{7,13}}"
    r"|0\d{2,4}/\d{5,9}|(?:1[.-])?\d{3}[.-]\d{3}[.-]\d{3,4})$"
)
# Dates, times, large amounts and coordinates.
OTHER_NUMBERS = (
    r"\b(?:(?:19|20)\d\d[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:19|20)\d\d"
    r"|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?|[1-9]\d{0,2}(?:[ .,]\d{3})*[ .,]000|\d{1,3}\.\d{5,})\b"
)
# The two groups of each are masked. What is matched outside them is only stepped over.
IN_PROSE = f"({EMAIL}|{IP_ADDRESS})|{OTHER_NUMBERS}|({PHONE})"
IN_CONTACT_FIELD = f"({EMAIL}|{IP_ADDRESS})|{OTHER_NUMBERS}|({LOCAL_PHONE})"
IN_CODE = f"({PHONE_AS_CODE})|({EMAIL}|{IP_ADDRESS})"
IS_CODE = "^[!-~]*$"

CONTACT_FIELD = (
    "(?i)phone|t[eé]l[eé][fp]|mobil|m[oó]vil|cel+ular|portable|handy|whatsapp|[ck]onta[ck]t|msisdn"
    "|電話|电话|手机|전화|(?:^|[^a-z])(?:tel|cell|sms|fax)(?:[^a-z]|$)"
)
OF_A_BUSINESS = re.compile(
    r".*business_id|peer_id|signal_id|subject|(subject|display|peer|group)_name"
)
OF_ANY_FIELD = ("raw_content", "rejected_value")
# Each kind of id: its prefix as a serial number, and every id with its first date.
IDS = {
    "user_id": (
        "reviewer-",
        "select user_id, reviewed_at from fct_reviews union all "
        "select user_id, null from dim_users",
    ),
    "review_id": ("review-", "select review_id, reviewed_at from fct_reviews"),
}
# Numbered in order of appearance, so that later months leave the earlier numbers as they were.
SERIAL_NUMBERS = """
create temp table {table} as
select id, 'withheld-{prefix}' || row_number() over (order by min(seen_at), md5(id)) as serial
from ({ids}) as ids (id, seen_at)
where {masked} <> id
group by id
"""


class Ids(NamedTuple):
    kind: str
    header: str  # of the columns that they were read from
    serials: str | None  # the table of their serial numbers, if any has one


def withhold(
    connection: DuckDBPyConnection, tables: dict[str, DuckDBPyRelation]
) -> dict[str, DuckDBPyRelation]:
    """The tables of the schema main, without contact details. A business's own are kept."""
    ids = [_number_ids(connection, kind) for kind in IDS]
    return {name: _cleaned(connection, name, table, ids) for name, table in tables.items()}


def masked_prose(column: str) -> str:
    """The SQL for a review, reply or quote without contact details."""
    return _masked(column, IN_PROSE)


def _number_ids(connection: DuckDBPyConnection, kind: str) -> Ids:
    """Store a serial number for each id of this kind that is a contact detail, if any is."""
    prefix, ids = IDS[kind]
    table = f"withheld_{kind}s"
    try:
        [(field,)] = connection.sql(
            f"select string_agg(column_name, ' ') from rpt_input_columns where read_as = '{kind}'"
        ).fetchall()
        masked = _text("id", field or "")
        query = SERIAL_NUMBERS.format(table=table, prefix=prefix, ids=ids, masked=masked)
        [(count,)] = connection.execute(query).fetchall()
    except CatalogException:  # a build of only some models: the ids are masked like other text
        return Ids(kind, "", None)
    return Ids(kind, field or "", table if count else None)


def _cleaned(
    connection: DuckDBPyConnection, name: str, table: DuckDBPyRelation, ids: list[Ids]
) -> DuckDBPyRelation:
    cells: list[str] = []
    joins: list[str] = []
    for column, kind in zip(table.columns, table.types, strict=True):
        value = f"original.{identifier(column)}"
        if name == "dim_businesses":
            cell = _fields(value, of_a_business=True) if column == "extra_columns" else value
        else:
            cell = _cell(value, "contact" if column in OF_ANY_FIELD else column, kind)
        named = (each for each in ids if column.lower().endswith(each.kind) and kind == "VARCHAR")
        for each in named:
            cell = _text(value, each.header)  # a removed review's ids have no number
            if each.serials:
                alias = f"serials_{len(joins)}"
                joins.append(f"left join {each.serials} as {alias} on {value} = {alias}.id")
                cell = f"coalesce({alias}.serial, {cell})"
        cells.append(f"{cell} as {identifier(column)}")
    return connection.sql(
        f"select {', '.join(cells)} from main.{identifier(name)} as original {' '.join(joins)}"
    )


def _cell(value: str, field: str, kind: DuckDBPyType) -> str:
    if OF_A_BUSINESS.fullmatch(field):
        return value
    if kind == "VARCHAR":
        return _fields(value) if field == "extra_columns" else _text(value, field)
    is_nested = kind.id in ("list", "array", "struct", "map", "union", "enum") or kind == "JSON"
    is_number = kind.id in ("integer", "bigint", "ubigint", "hugeint", "double", "decimal")
    if is_nested or (is_number and re.search(CONTACT_FIELD, field)):
        as_text = f"cast({value} as varchar)"
        pattern = IN_CONTACT_FIELD if re.search(CONTACT_FIELD, field) else IN_PROSE
        return f"case when {_masked(as_text, pattern)} = {as_text} then {value} end"
    return value


def _text(value: str, field: str) -> str:
    if re.search(CONTACT_FIELD, field):
        return _masked(value, IN_CONTACT_FIELD)
    return (
        f"case when regexp_matches({value}, '{IS_CODE}') then {_masked(value, IN_CODE)} "
        f"else {_masked(value, IN_PROSE)} end"
    )


def _fields(json: str, of_a_business: bool = False) -> str:
    """A JSON object of texts. Masking it as a whole would break its escapes.

    A business has a field named for contacts only from its own listing, never from its reviews.
    """
    entries = f"map_entries(try_cast(try_cast({json} as json) as map(varchar, varchar)))"
    cleaned = f"""list_transform({entries}, lambda field: {{
        'key': field.key,
        'value': case
            when {of_a_business} and regexp_matches(field.key, {literal(CONTACT_FIELD + "|mail")})
                then field.value
            when regexp_matches(field.key, {literal(CONTACT_FIELD)})
                then {_masked("field.value", IN_CONTACT_FIELD)}
            else {_text("field.value", "")}
        end
    }})"""
    return f"""case
        when {entries} is null then {_masked(json, IN_CONTACT_FIELD)}
        when {cleaned} = {entries} then {json}
        else cast(to_json(map_from_entries({cleaned})) as varchar)
    end"""


def _masked(value: str, pattern: str) -> str:
    found = " || ".join(f"regexp_extract_all({value}, {literal(pattern)}, {n})" for n in (1, 2))
    hide = f"lambda rest, detail: replace(rest, detail, repeat('{MASK}', length(detail)))"
    return (
        f"case when regexp_matches({value}, {literal(pattern)}) "
        f"then list_reduce(list_filter({found}, lambda detail: detail <> ''), {hide}, {value}) "
        f"else {value} end"
    )
