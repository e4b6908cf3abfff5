"""A CSV file reads the same in pieces as it does whole."""

import random

import pytest

from starhouse.intake.tables import Form
from starhouse.spark_intake import cutting, embedded
from starhouse.spark_intake.cutting import File, Piece

CELLS = ["a", "", '5" pizza', '"a,b"', '"two\nlines"', '"\n,\n"', ' "space\nfirst"', '"after" ']
QUOTE_INSIDE = {'"': '"a ""\n"', "\\": '"a \\"\n"'}


def ask(query, content):
    with embedded.connect(content) as connection:
        return connection.sql(query).fetchall()


def in_pieces(content, file, size):
    lines = [Piece(1, 0, line) for line in content.split(b"\n")[:-1]]
    return list(cutting.cut_between_records(cutting.join_lines(lines, size), file))


@pytest.mark.parametrize("escape", QUOTE_INSIDE)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_pieces_hold_the_rows_of_the_whole(escape, line_end):
    generator = random.Random(1)
    cells = [*CELLS, QUOTE_INSIDE[escape]]
    rows = [f"{n},{generator.choice(cells)},{generator.choice(cells)}" for n in range(200)]
    rows[10::25] = ['0,"unclosed,a\n0,swallowed,a\n0,"also",a'] * 8
    content = "\n".join(["n,a,b", *rows, ""]).replace("\n", line_end).encode()
    file = File("a.csv", 1, Form("delimited", (), 1, ",", '"', escape))
    query = f"""from read_csv(
        getvariable('piece_path'), auto_detect = false, header = false, skip = 1, delim = ',',
        store_rejects = true, quote = '"', escape = '{escape}',
        columns = {{n: 'text', a: 'text', b: 'text'}}
    )"""

    pieces = in_pieces(content, file, size=200)
    found = [row for each in pieces for row in ask(query, cutting.with_header(each, file))]
    assert len(pieces) > 10
    assert b"".join(piece.content for piece in pieces) == content
    assert len(found) == 192
    assert found == ask(query, content)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (
            File("a.csv", 1, Form("delimited", (), 1, ",", '"', '"')),
            "a.csv has a quote that is not closed",
        ),
        (File("a.json", 1, Form("json")), "a.json is one JSON value"),
    ],
)
def test_a_record_without_end_is_refused(monkeypatch, file, message):
    monkeypatch.setattr(cutting, "LONGEST_RECORD", 100)
    with pytest.raises(ValueError, match=message):
        in_pieces(b'a,"b\n' + b"c,d\n" * 100, file, size=10)
