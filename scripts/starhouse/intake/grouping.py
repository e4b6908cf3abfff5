"""Files with the same columns, such as monthly exports, are read alike, on their joint evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from starhouse.intake import business_columns, dates, inference, layouts
from starhouse.intake.columns import FILE, Column
from starhouse.intake.describing import InputFile
from starhouse.intake.errors import Unclear, column_fix
from starhouse.intake.matching import Matching
from starhouse.intake.nesting import PARENT
from starhouse.intake.tables import SAMPLE_ROWS, Path, Table
from starhouse.intake.vocabulary import plain, senses

UNNAMED_SHEET = re.compile(
    r"(?i)(sheet|tabelle|tabellenblatt|hoja|feuil(le)?|foglio|planilha|folha|blad|lembar|table|tab"
    r"|page|export|results?|all|raw|シート|시트|工作表|q[1-4]|h[12])?[\s_-]*\d*"
)
# Fivetran, Singer, Airbyte and dlt add columns about the load, which are no field of a review.
OF_A_LOADER = re.compile(r"(?i)_(fivetran|sdc|ab_cdc|airbyte|dlt)_")
DELETED_MARKS = ("_fivetran_deleted", "_sdc_deleted_at", "_ab_cdc_deleted_at")


@dataclass
class Group:
    files: list[InputFile]
    paths: dict[str, Path] = field(default_factory=dict)
    match: Matching | None = None
    # The unread columns that are kept with the review, and with the business.
    extras: list[str] = field(default_factory=list)
    business_extras: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        more = len(self.files) - 1
        return self.files[0].name + (f" and {more:,} more" if more else "")

    @property
    def deleted_marks(self) -> list[str]:
        return [name for name in self.paths if name.lower() in DELETED_MARKS]

    @property
    def tables(self) -> list[Table]:
        return [file.table for file in self.files if file.table]


def grouped(files: list[InputFile]) -> list[Group]:
    """JSON leaves out empty keys, so its files go together if they are of one known source."""
    found: dict[Hashable, list[InputFile]] = defaultdict(list)
    for file in files:
        if file.table and file.layout.entity:
            is_json = file.table.form.format.startswith("json")
            is_pages = is_json and file.layout.name and not file.layout.is_dump
            header = id(file.layout) if is_pages else frozenset(file.table.columns.items())
            found[header, repr(file.options.columns), bool(file.business)].append(file)
    return [Group(members) for members in found.values()]


def name_folders(files: list[InputFile]) -> None:
    """Give each file the business that an option names, or that a file in its folder does."""
    names = {PurePosixPath(file.name).parent: file.business for file in files if file.business}
    for file in files:
        file.business = names.get(PurePosixPath(file.name).parent) or file.options.business


def infer(group: Group) -> None:
    """Settle a group's entity and fields."""
    first = group.files[0]
    group.paths = {name: path for table in group.tables for name, path in table.columns.items()}
    columns = _columns(group)
    has_header = all(
        table.form.header_rows or table.form.format != "delimited" for table in group.tables
    )
    is_named = bool(first.business)
    match = inference.infer(columns, first.layout, first.options.columns, is_named, has_header)
    for file in group.files:
        file.entity = match.entity if match else None
        file.notes += match.notes if match else ["not reviews, businesses or users"]
    if not match:
        return
    group.match = match
    if match.entity == "reviews":
        _settle_business(group, match)
        as_before = first.precedent.get("business_extras", ())
        extras = [each for each in match.free() if each.name in as_before]
        group.business_extras = [each.name for each in extras or inference.business_extras(match)]
        group.extras = [name for name in _unread(group, match) if group.paths[name][0] != PARENT]
    elif match.entity == "businesses":
        group.business_extras = _unread(group, match)


def _unread(group: Group, match: Matching) -> list[str]:
    """An object is kept whole if nothing in it is read."""
    paths = group.paths
    opened = {paths[each.name][0] for columns in match.found.values() for each in columns}
    whole = [name for name, path in paths.items() if len(path) == 1 and path[0] not in opened]
    return whole + [each.name for each in match.free() if paths[each.name][0] in opened]


def _columns(group: Group) -> list[Column]:
    """The sample has each row once, since a page that was scraped twice is no evidence."""
    step = max(1, sum(len(table.rows) for table in group.tables) // SAMPLE_ROWS)
    distinct = {
        tuple(row.items()): row | {FILE: table.path}
        for table in group.tables
        for row in table.rows[::step]
        if any(row.values())
    }
    rows = list(distinct.values())
    is_whole = step == 1 and all(table.is_whole for table in group.tables) and bool(rows)
    nested = set().union(*(table.nested for table in group.tables))
    names = (name for name in group.paths if name not in nested and not OF_A_LOADER.match(name))
    return [Column(name, rows, is_whole) for name in names]


def _settle_business(group: Group, match: Matching) -> None:
    identity = match["business_id"]
    if match["name"] or (identity and len(identity.counts) > 1):
        for file in group.files:
            file.business = None
    if business_columns.has_business(match) or group.files[0].business:
        return
    sheets = Counter(file.origin for file in group.files)
    if all(_names_a_business(file, sheets[file.origin]) for file in group.files):
        for file in group.files:
            file.business = file.unpacked.sheet
            file.notes.append("the sheet's name is the business")
        return
    candidates = business_columns.business_candidates(match)
    name = PurePosixPath(group.files[0].name).stem
    likely = [each for each in candidates[:1] if len(each.counts) > 1 and each.lone_share() < 0.3]
    raise Unclear(
        "no column is known to name the business. If all the reviews are of one, give its name"
        + "".join(f'; if "{each.name}" names it, say so' for each in likely)
        + ("" if likely else ", and else its column, with --column business=COLUMN"),
        ["--business", name],
        *(column_fix("name", column) for column in likely),
        candidates=candidates,
    )


def _names_a_business(file: InputFile, sheet_count: int) -> bool:
    """Not "Sheet1", a month or a site, nor the name that Excel took from a CSV file."""
    sheet = file.unpacked.sheet
    if not sheet or UNNAMED_SHEET.fullmatch(sheet):
        return False
    words = senses(sheet)
    is_generic = any("review" in word for word in words) or (
        all(word and "business" not in word for word in words) and sheet_count == 1
    )
    sites = {plain(layout.site) for layout in layouts.layouts().values() if layout.site}
    is_period = dates.day_of(sheet) or dates.read_day(f"1 {sheet} 2000", None)
    is_files = sheet_count == 1 and plain(file.origin.stem).startswith(plain(sheet))
    return not (
        is_generic
        or is_period
        or is_files
        or plain(sheet) in sites | {"yelp", "facebook", "tripadvisor", "booking"}
    )
