"""The survey reads a column by its values too, and asks where they do not tell."""

import json
import random
import shlex
from datetime import date, timedelta

import pytest

from loading import as_csv, as_workbook, survey
from starhouse.cli import main
from starhouse.errors import StarhouseError
from starhouse.intake import options, remembering
from support import ROOT

ROWS = 24
STARS = [5, 4, 1, 5, 2, 4, 5, 3, 5, 1, 4, 3] * 2
KINDS = {
    "shop": lambda n: ["Elm Diner", "Oak Diner"][n % 2],
    "shop in turn": lambda n: ["Elm Diner", "Oak Diner"][n >= ROWS // 2],
    "street": lambda n: ["1 Elm St", "9 Oak St"][n % 2],
    "average": lambda n: [3.7, 4.2][n % 2],
    "half average": lambda n: [3.5, 4.0][n % 2],
    "person": lambda n: f"Reviewer {n}",
    "home": lambda n: f"{n} Private Lane",
    "country": lambda n: ["US", "GB", "GB"][n % 3],
    "party": lambda n: ["Couple", "Family", "Solo"][n % 3],
    "day": lambda n: date(2024, 1, 13) + timedelta(17 * n),
    "later day": lambda n: date(2024, 2, 20) + timedelta(17 * n),
    "year": lambda n: 2020 + n % 3,
    "month": lambda n: 1 + n % 12,
    "stars": STARS.__getitem__,
    "other stars": lambda n: STARS[n - 1],
    "tens": lambda n: 2 * STARS[n],
    "nights": lambda n: [1, 1, 2, 1, 3, 2][n % 6],
    "prose": lambda n: f"The soup was warm and the staff were kind, on visit {n}.",
    "other prose": lambda n: f"We thank you for the kind words about visit {n}.",
    "link": lambda n: f"https://www.google.com/maps/place/Shop+{n % 2}/@39.5,-119.8,17z",
    "row number": lambda n: n,
    "nothing": lambda n: "",
}
CORE = {"date": "day", "stars": "stars", "text": "prose"}


def records(columns):
    return [{name: KINDS[kind](n) for name, kind in columns.items()} for n in range(ROWS)]


def table(columns):
    return as_csv([list(columns), *(row.values() for row in records(columns))])


def read(folder, content, name="a.csv", **dbt_vars):
    found = survey(folder, {name: content}, **dbt_vars)
    found.check()
    fields = found.groups[0].match.found
    return {
        field: "+".join(each.name for each in named) for field, named in fields.items() if named
    }


# The columns, and what some fields are read from. None is no column.
READ = {
    "an average is no review's stars": (
        {"business": "shop", "rating": "average", "date": "day", "text": "prose"},
        {"stars": None, "listed_stars": "rating"},
    ),
    "nor is one in halves": (
        {"business": "shop", "rating": "half average", "date": "day", "qqq": "stars"},
        {"stars": "qqq", "listed_stars": "rating"},
    ),
    "an empty column is nothing": (
        {"business": "shop", "rating": "nothing", "review": "nothing"} | CORE,
        {"stars": "stars", "text": "text"},
    ),
    "headers that say nothing": (
        {"aa": "shop in turn", "bb": "day", "cc": "stars", "dd": "prose", "ee": "nights"},
        {"name": "aa", "date": "bb", "stars": "cc", "text": "dd"},
    ),
    "a name that repeats": ({"name": "shop"} | CORE, {"name": "name", "user_id": None}),
    "a name that does not": (
        {"name": "person", "store": "shop"} | CORE,
        {"name": "store", "user_id": "name"},
    ),
    "a title with an address": (
        {"title": "shop", "address": "street", "name": "person"} | CORE,
        {"name": "title", "address": "address", "title": None},
    ),
    "a customer's address": (
        {"business": "shop", "address": "home", "city": "party"} | CORE,
        {"address": None, "city": None},
    ),
    "a customer's country": (
        {"business": "shop", "location": "country"} | CORE,
        {"store_code": None},
    ),
    "a reply and its date": (
        {"business": "shop", "Reply date": "later day", "Reply": "other prose", "Written": "day"}
        | {"Feedback given": "prose"},
        {"date": "Written", "owner_reply": "Reply", "text": "Feedback given"},
    ),
    "the rating, not that of one thing": (
        {"business": "shop", "Food rating": "other stars", "Overall score": "stars", "date": "day"},
        {"stars": "Overall score"},
    ),
    "a date in parts": (
        {"business": "shop", "year": "year", "month": "month", "stars": "stars"},
        {"date": "year+month"},
    ),
    "a link to Google Maps": ({"url": "link"} | CORE, {"maps_url": "url"}),
}


@pytest.mark.parametrize("case", READ)
@pytest.mark.parametrize("seed", [0, 1])
def test_columns_are_read_by_their_values_in_any_order(tmp_path, case, seed):
    columns, expected = READ[case]
    shuffled = dict(random.Random(seed).sample(list(columns.items()), len(columns)))
    found = read(tmp_path, table(shuffled))
    assert {field: found.get(field) for field in expected} == expected


def test_a_table_with_no_header(tmp_path):
    rows = table({"a": "shop in turn"} | CORE).partition("\n")[2]
    assert list(read(tmp_path, rows).values()) == [f"column {n}" for n in (1, 2, 3, 4)]


REVIEWS = [row | {"date": str(row["date"])} for row in records(CORE)]
NESTED = {
    "deep": {"ok": True, "result": {"shop": {"name": "Elm", "page": {"feed": REVIEWS}}}},
    "by name": {"Elm Diner": REVIEWS[:9], "Oak Diner": REVIEWS[9:]},
    "beside an average": {"name": "Elm", "updated": "2024-12-01", "score": 4.6, "xs": REVIEWS},
    "short keys": {
        "name": "Elm", "date": "2024-12-01", "rating": 4.6,
        "xs": [{"d": row["date"], "r": row["stars"], "t": row["text"]} for row in REVIEWS],
    },
    "pages": [[row | {"business": "Elm"} for row in REVIEWS[at : at + 12]] for at in (0, 12)],
}  # fmt: skip


@pytest.mark.parametrize("case", NESTED)
def test_reviews_are_found_anywhere_in_json(tmp_path, case):
    found = survey(tmp_path, {"a.json": json.dumps(NESTED[case], indent=1)})
    found.check()
    match = found.groups[0].match
    assert [int(stars) for stars in match["stars"].values] == STARS
    assert match["text"].values == [row["text"] for row in REVIEWS]
    assert match["name"].values[0].startswith("Elm")


def test_a_broken_line_of_nested_reviews_is_not_one_rejected_row(tmp_path):
    line = json.dumps({"name": "Elm", "reviews": REVIEWS})
    with pytest.raises(StarhouseError, match=r"a\.json has a line that is cut off"):
        survey(tmp_path, {"a.json": f"{line}\n{line[:-9]}\n"})


SEVENS = "business,date,stars\n" + "".join(f"A,2024-01-01,{n}\n" for n in (7, 6, 7, 2))
# Each file, and the end of the first command that the message offers.
ASKED = {
    "no business": (table(CORE | {"zz": "party"}), "--business a"),
    "two ratings": (
        table({"business": "shop", "rating": "other stars"} | CORE),
        "--column stars=rating",
    ),
    "two texts": (
        table({"business": "shop", "comment": "other prose"} | CORE),
        "--column text=comment",
    ),
    "whose name": ("Name,Date,Rating\nAl,2024-01-01,5\n", "--column business=Name"),
    "day or month": ("business,date,stars\nA,01/02/2024,5\n", "--date-order day"),
    "both orders": ("business,date,stars\nA,13/02/2024,5\nA,02/13/2024,5\n", "--date-order day"),
    "no clock": ("business,date,stars\nA,a week ago,5\n", "--collected "),
    "an odd scale": (SEVENS, "--scale 7"),
    "a scale that changes": (
        (ROOT / "tests/cases/shapes/scale_changes.csv").read_text(),
        "--scale 10",
    ),
}


@pytest.mark.parametrize("case", ASKED)
@pytest.mark.parametrize("is_alone", [True, False])
def test_the_command_that_a_question_offers_can_be_pasted(tmp_path, capsys, case, is_alone):
    content, option = ASKED[case]
    (data := tmp_path / "my data").mkdir()
    (data / "a.csv").write_text(content)
    if not is_alone:
        (data / "b.csv").write_text(table({"place": "shop", "when": "day", "score": "tens"}))
    assert main(["inspect", str(data)]) == 1
    offered = capsys.readouterr().err.partition("Try:\n")[2].splitlines()[0]
    assert option in offered
    assert main(["inspect", *shlex.split(offered)[2:]]) == 0
    assert "a.csv: reviews" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("files", "dbt_vars", "message"),
    [
        ({"a.csv": ""}, {}, "a.csv: it is empty"),
        ({"a.csv": "business,date,stars\n"}, {}, "a.csv: it is empty"),
        ({"a.csv": "Wo;Was;Wie\nA;1;5\n"}, {}, "Its columns are: Wo, Was, Wie"),
        ({"a.csv": SEVENS}, {"columns": {"text": "Txt"}}, "no file has that column"),
        ({"a.csv": SEVENS}, {"columns": {"txt": "stars"}}, "no field called txt"),
        ({"a.csv": SEVENS}, {"file_options": [{"file": "b*", "scale": 7}]}, "matches no file"),
        (
            {
                "a.csv": table({"business": "shop"} | CORE),
                "b.csv": table({"zz": "stars", "yy": "prose"}),
            },
            {},
            "In b.csv, no column is known to have the date",
        ),
        ({"fct_reviews.xlsx": as_workbook({"fct_reviews": [list(CORE)]})}, {}, "made by Starhouse"),
        (
            {
                "a.xlsx": as_workbook(
                    {name: [list(CORE), list(REVIEWS[0].values())] for name in ("May", "June")}
                )
            },
            {},
            "no column is known to name the business",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusal(tmp_path, files, dbt_vars, message):
    assert message in survey(tmp_path, files, **dbt_vars).problems[0]


def test_inspect_shows_what_is_not_read(tmp_path, capsys):
    columns = {"business": "shop", "zz": "other prose", "yy": "party", "xx": "nothing"} | CORE
    (tmp_path / "a.csv").write_text(table(columns))
    assert main(["inspect", str(tmp_path)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"not read yy Couple | Family | Solo", "empty xx"} < set(lines)
    assert any(line.startswith("PROSE, NOT READ zz We thank") for line in lines)
    assert main(["inspect", str(tmp_path), "--column", "text=text", "--column", "text=zz"]) == 0
    assert "NOT READ" not in capsys.readouterr().out


def scales(found):
    found.check()
    return {each.file.name: each.scale for each in found.values.values()}


def test_one_stray_rating_settles_nothing(tmp_path):
    content = table({"business": "shop"} | CORE) + "Elm Diner,2024-01-01,10,A slip\n"
    assert scales(survey(tmp_path, {"a.csv": content})) == {"a.csv": 5}


def test_each_site_in_a_file_has_its_own_scale(tmp_path):
    rows = [
        ["A", "2024-01-01", site, n * stars] for site, n in [("G", 1), ("B", 2)] for stars in STARS
    ]
    [values] = survey(
        tmp_path, {"a.csv": as_csv([["business", "date", "source", "stars"], *rows])}
    ).values.values()
    assert (values.scale, values.scale_of_source) == (5, {"B": 10})


def test_options_are_remembered_for_the_files_that_they_reached(tmp_path):
    low = table({"date": "day", "zz": "stars", "yy": "other stars"})
    given = {"scale": 10, "business": "Elm", "columns": {"stars": "yy"}, "as_of": "2024-01-01"}
    found = survey(tmp_path, {"low.csv": low}, ["data/low.csv"], **given)
    kept = remembering.vars_to_keep(found, given)
    assert kept.keys() == {"as_of", "file_options"}

    other = table({"business": "shop", "yy": "nights"} | CORE)
    later = survey(tmp_path, {"other.csv": other}, **kept)
    assert scales(later) == {"low.csv": 10, "other.csv": 5}
    assert [(group.match["stars"].name, group.files[0].business) for group in later.groups] == [
        ("yy", "Elm"),
        ("stars", None),
    ]
    assert (
        "name the business"
        in survey(tmp_path, {"next.csv": low}, ["data/next.csv"], **kept).problems[0]
    )
    undone = options.with_remembered(kept, {"scale": None})
    assert scales(survey(tmp_path, {}, ["data/low.csv"], file_options=undone)) == {"low.csv": 5}
