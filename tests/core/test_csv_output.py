import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recall.cli.output import write_csv


def written(names, *rows):
    write_csv(file := io.StringIO(newline=""), names, rows)
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "field"),
    [
        ("a\r=1+1", '"a\r=1+1"'),
        ("a;=1+1", '"a;=1+1"'),
        ("\r=1", '"\'\r=1"'),
        (" =1", "' =1"),
        ("-1\n", '"\'-1\n"'),
        ("-1.5", "-1.5"),
        (-1e-7, "-1e-07"),
        (None, '""'),
    ],
)
def test_text_cannot_become_a_formula(value, field):
    assert written(["=name"], [value]) == f"'=name\n{field}\n"


@given(st.lists(st.lists(st.text("a1=+-@ ,;\"'\t\r\n", max_size=4), min_size=2, max_size=2), max_size=4))
def test_rows_are_read_back_whole(rows):
    _, *read = csv.reader(io.StringIO(written(["a", "b"], *rows), newline=""))
    for row, same in zip(rows, read, strict=True):
        for text, field in zip(row, same, strict=True):
            assert field in (text, f"'{text}")
            assert not field.lstrip().startswith(("=", "@"))
