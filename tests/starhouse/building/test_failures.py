import pytest

from starhouse.building.failures import shorten

MACRO = """Compilation Error in operation hook (./dbt_project.yml)
  There is no date column.

  > in macro refuse (macros/helpers.sql)
  > called by macro start_run (macros/start_run.sql)"""
PYTHON = """Runtime Error in model fit (models/fit.py)
  Python model failed:
  Traceback (most recent call last):
    File "fit.py", line 1, in model
  ValueError: No such warehouse."""
JSON = 'Runtime Error\n  Invalid Input Error: Malformed JSON in file "a.json", at byte 9.\n  Try…'


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (MACRO, "There is no date column."),
        (PYTHON, "ValueError: No such warehouse."),
        ("IO Error: Could not write file: No space left on device", "The disk is full."),
        (JSON, 'Malformed JSON in file "a.json", at byte 9. The file is cut off or damaged'),
    ],
)
def test_only_the_cause_and_the_fix_are_left(message, expected):
    short = shorten(message)
    assert short.startswith(expected)
    assert "\n" not in short
