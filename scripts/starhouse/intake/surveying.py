"""Survey the input, for the command and for the model input_files, on either engine."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from starhouse.errors import StarhouseError
from starhouse.intake import describing, grouping, layouts, options, precedents, scales, values
from starhouse.intake.describing import InputFile
from starhouse.intake.errors import Unclear
from starhouse.intake.grouping import Group
from starhouse.intake.opening import Opener
from starhouse.intake.precedents import Precedents
from starhouse.intake.tables import SAMPLE_ROWS
from starhouse.intake.unpacking import Unpacker
from starhouse.intake.values import Values
from starhouse.intake.vocabulary import plain
from starhouse.stores.sources import Source
from starhouse.terminal import printable

LEAST_SAMPLE_ROWS = 500


@dataclass
class Survey:
    files: list[InputFile]
    groups: list[Group]
    values: dict[int, Values]  # by file number
    # The questions that stop a build, each as a message.
    problems: list[str]

    def check(self) -> None:
        if self.problems:
            raise StarhouseError(self.problems[0])


def survey(
    sources: Sequence[Source],
    scratch: Path,
    dbt_vars: Mapping[str, Any],
    engine: str = "duckdb",
    command: Sequence[str] = (),
    on_file: Callable[[str], None] = lambda _: None,
    stored: Precedents | None = None,
) -> Survey:
    """Unpack into `scratch` what DuckDB cannot read, and work out how to read each file.

    Messages offer `command` again, with the options that would help. `stored` is how the reviews
    that are kept from earlier builds were read.
    """
    if not sources:
        return Survey([], [], {}, [])
    files = list(_described(sources, scratch, dbt_vars, engine, on_file))
    for file in files:
        precedents.follow(file, stored or {})
    grouping.name_folders(files)
    found = Survey(files, grouping.grouped(files), {}, [])
    is_one = len(found.groups) == 1 and len(found.groups[0].files) == 1
    command = command or ["starhouse", "build", *map(str, sources)]

    @contextmanager
    def asking(title: str, file: InputFile) -> Iterator[None]:
        try:
            yield
        except Unclear as unclear:
            found.problems.append(_message(unclear, title, None if is_one else file, command))

    gathered = []
    for group in found.groups:
        with asking(group.title, group.files[0]):
            grouping.infer(group)
            if group.match:
                gathered.append((group.match, values.gather(group, group.match)))
    for match, alike in gathered:
        found.values |= {each.file.number: each for each in alike}
        if stars := match["stars"]:
            scales.read_ratings(alike, stars)
    for match, alike in gathered:
        for each in alike:
            with asking(each.file.name, each.file):
                values.settle_dates(each, alike, match)
                if stars := match["stars"]:
                    scales.settle_scale(each, alike, list(found.values.values()), stars)
    found.problems[:0] = _misspelt_options(files, dbt_vars)
    # Beside stored reviews, a list of businesses is input enough.
    is_enough = (
        file.entity == "reviews" or (stored and (file.entity or file.options.skip))
        for file in files
    )
    if not found.problems and not any(is_enough):
        found.problems.append(_no_reviews(found, sources))
    return found


def _no_reviews(found: Survey, sources: Sequence[Source]) -> str:
    notes = [f"{file.name}: {file.entity or file.notes[-1]}" for file in found.files[:5]]
    headers = [", ".join(group.paths)[:300] for group in found.groups if not group.match]
    return (
        f"No reviews were found in {', '.join(map(str, sources))} ({'; '.join(notes)}). "
        "Give a file with a business, a date, and stars or text."
        + "".join(
            f" Its columns are: {header}. Name them with --column date=COLUMN and so on."
            for header in headers[:1]
        )
    )


def _described(
    sources: Sequence[Source],
    scratch: Path,
    dbt_vars: Mapping[str, Any],
    engine: str,
    on_file: Callable[[str], None],
) -> Iterator[InputFile]:
    unpacker = Unpacker(scratch, keeps_gzip=engine == "spark")
    opened = list(Opener(unpacker, dbt_vars, engine, on_file).open_all(sources))
    rows = max(LEAST_SAMPLE_ROWS, min(SAMPLE_ROWS, 5 * SAMPLE_ROWS // len(opened)))
    named = {plain(name) for _, name in options.chosen_columns(dbt_vars, remembered=True)}
    for number, each in enumerate(sorted(opened, key=lambda each: each.unpacked.name), start=1):
        member, origin = each.unpacked, each.origin
        on_file(member.name)
        notes = [member.note] if member.note else []
        file = InputFile(number, member, origin, each.source, notes=notes)
        if options.for_file(dbt_vars, file.name, origin).skip:
            file.notes, file.options.skip = ["skipped, as asked"], True
        elif not member.is_table and describing.is_starhouses(file.name, len(opened) == 1):
            file.notes = ["made by Starhouse"]
        else:
            describing.describe(file, rows, named, unpacker.new_path)
            file.options = options.for_file(dbt_vars, file.name, origin, file.header)
        yield file


def _misspelt_options(files: list[InputFile], dbt_vars: Mapping[str, Any]) -> Iterator[str]:
    """They would otherwise do nothing."""
    names = {plain(name): name for file in files if file.table for name in file.table.columns}
    for key, name in options.chosen_columns(dbt_vars, remembered=False):
        if not any(layouts.field_called(key, entity) for entity in layouts.ENTITIES):
            known = ", ".join(layouts.fields("reviews"))
            yield f"--column {key}={name}: there is no field called {key}. Reviews have: {known}."
        elif name and plain(name) not in names:
            known = ", ".join(names.values())[:300]
            yield f"--column {key}={name}: no file has that column. They have: {known}."
    if dbt_vars.get("table") and not any(file.unpacked.is_table for file in files):
        yield "--table needs a database: a DuckDB or SQLite file, or a postgresql:// URI."
    for rule in dbt_vars.get("file_options") or []:
        is_new = "file" in rule and not rule.get("is_remembered")
        if is_new and not any(options.matches(rule, file.name, file.origin) for file in files):
            yield f"--file {rule['file']} matches no file. One is called {files[0].name}."


def _message(unclear: Unclear, title: str, file: InputFile | None, command: Sequence[str]) -> str:
    """`file` is None if it is the only one, so that options need not name it."""
    lines = [f"In {title}, {unclear}."]
    if unclear.candidates:
        width = min(30, max(len(column.name) for column in unclear.candidates))
        lines += [f"  {column.name:{width}}  {column.shown()}" for column in unclear.candidates]
    for place, fix in enumerate(unclear.fixes):
        is_general = fix[0] == "--column" and not fix[1].endswith("=")
        scope = (
            ["--file", "*"] * ("--file" in command)
            if is_general or not file
            else ["--file", file.name]
        )
        lines += ["Or:" if place else "Try:", f"  {shlex.join([*command, *scope, *fix])}"]
    if file:
        lines.append(f"To leave it out, add: {shlex.join(['--file', file.name, '--skip'])}")
    return "\n".join(map(printable, lines))
