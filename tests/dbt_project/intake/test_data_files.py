"""Each file of a source or a language reads its own example, so a new one needs no new test."""

import json
from datetime import datetime

import pytest

from loading import as_csv, load
from starhouse.intake.layouts import layouts
from starhouse.intake.vocabulary import languages


def foreign_review(language):
    translated, original = (
        language[f"{key}_mark"].split("|")[0] for key in ("translated", "original")
    )
    return {
        "business": "Elm",
        "date": "2024-01-13",
        "text": f"{translated} Anew\n\n{original}\nAs said",
    }


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    files = {
        f"{name}/{layout.file_name or 'example.json'}": json.dumps(layout.example, default=str)
        for name, layout in layouts().items()
    }
    for code, language in languages().items():
        header, *rows = language["example"]
        files[f"{code}.csv"] = as_csv([header, *([f"Elm {code}", *row[1:]] for row in rows)])
        files[f"{code}.json"] = json.dumps(foreign_review(language) | {"business": code})
    return load(tmp_path_factory.mktemp("examples"), files, collected="2024-02-13")


@pytest.mark.parametrize("name", layouts())
def test_a_source_reads_its_example(loaded, name):
    layout = layouts()[name]
    [(entity, found, rows)] = loaded.rows(
        "select entity, layout, rows_read from rpt_input_files where file like ? || '/%'", name
    )
    assert (entity, found, rows) == (
        (layout.entity, layout.name, 1) if layout.entity else (None, None, 0)
    )
    assert loaded.rejects(f"{name}/example.json") == []
    if entity == "reviews":
        assert loaded.rows(
            """select reviewed_at, stars, text from staging.base_reviews
            inner join staging.input_files using (file_number) where file like ? || '/%'""",
            name,
        ) == [(datetime(2024, 1, 13), 4, "Warm bread.")]


@pytest.mark.parametrize("code", languages())
def test_a_language_reads_its_example(loaded, code):
    assert loaded.reviews(f"{code}.csv", "name, reviewed_at, date_precision, stars, text") == [
        (f"Elm {code}", datetime(2023, 9, 5), "day", 5, "Warm bread and kind people."),
        (f"Elm {code}", datetime(2024, 1, 13), "month", 4, None),
    ]
    assert loaded.reviews(f"{code}.json", "text") == [("Anew" if code == "en" else "As said",)]
