"""Quotes, escapes and headers of delimited files."""

import csv
import io
import random

import pytest

from recall.engines.duckdb import delimited
from support.project import CLICKS, at
from support.reading import read, rejected, stored

NAMES = [*CLICKS.split(","), "note"]


def notes(project, text, **log):
    project.path("c.csv").write_bytes(text.encode())
    profile, _ = read(project, "c.csv", "relevant", keep="note", **log)
    events = (row for piece in profile.slices for row in stored(project, piece.partition))
    return profile, {row["item_id"]: row["attributes"][0][1] for row in events}


@pytest.mark.parametrize("seed", range(16))
def test_random_rows_come_back_as_they_were_written(project, monkeypatch, seed):
    monkeypatch.setattr(delimited, "_SPANS_AT_A_TIME", 7)
    chance, separator = random.Random(seed), ",\t;|"[seed % 4]
    pieces = ["a", "é", " ", '"', '""', "\\", separator, "'", *["\n", "\n\n"] * (seed % 8 > 1)]
    written = {str(i): "".join(chance.choices(pieces, k=chance.randint(0, 6))) for i in range(200)}
    # With as many separators as the header, the first and last line of a note could each pass for a row.
    written = {item: note for item, note in written.items() if "\n" not in note or note.count(separator) < 3}
    names, text = chance.sample(NAMES, 4), io.StringIO()
    rows = [dict(zip(NAMES, ("u", item, at(2), note), strict=True)) for item, note in written.items()]
    if seed < 8:
        quoting, ending = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), chance.choice(["\n", "\r\n"])
        writer = csv.DictWriter(text, names, delimiter=separator, quoting=quoting, lineterminator=ending)
    else:
        writer = csv.DictWriter(
            text, names, delimiter=separator, quoting=csv.QUOTE_ALL, doublequote=False, escapechar="\\"
        )
    writer.writeheader()
    writer.writerows(rows)
    profile, found = notes(project, text.getvalue())
    assert (found, profile.rejected) == ({item: note.strip() or None for item, note in written.items()}, 0)


@pytest.mark.parametrize("seed", range(8))
def test_stray_quotes_swallow_no_rows(project, seed):
    chance, separator = random.Random(seed), ",\t"[seed % 2]
    strays = ['"night nurse', '15"', '"data" analyst', 'a "b" c', '"'] if seed < 6 else ['"night nurse', '15"']
    written = {str(i): chance.choice([*strays, *["cook"] * 3 * seed]) for i in range(100)}
    names = chance.sample(NAMES, 4)
    rows = [dict(zip(NAMES, ("u", item, at(2), note), strict=True)) for item, note in written.items()]
    lines = [separator.join(names), *(separator.join(row[name] for name in names) for row in rows)]
    profile, found = notes(project, "\n".join(lines))
    assert (found, profile.rejected) == (written, 0)


def test_a_bad_line_between_stray_quotes_is_the_only_one_lost(project):
    lines = [f'u,a,{at(2)},"open', f"u,b,{at(2)},x", "bad", f"u,c,{at(2)},x", f'u,d,{at(2)},15"']
    profile, found = notes(project, "\n".join([",".join(NAMES), *lines]))
    assert ("".join(found), rejected(project, profile)) == ("abcd", [(4, "malformed", None, "bad")])


def test_rows_keep_their_line_numbers_after_titles_and_quoted_line_breaks(project):
    text = f'Clicks\n\n{",".join(NAMES)}\nu,a,{at(2)},"one\n\ntwo"\nu,b,soon,"x\ny"\n\nu,c\n'
    profile, found = notes(project, text)
    assert (found, [row[:2] for row in rejected(project, profile)]) == (
        {"a": "one\n\ntwo"},
        [(7, "time"), (10, "malformed")],
    )


def test_backslashes(project):
    header = ",".join(NAMES)
    assert notes(project, f'{header}\nu,a,{at(2)},"{{\\"page\\":1,\\"b\\":2}}"\n')[1] == {"a": '{"page":1,"b":2}'}
    assert notes(project, f"{header}\nu,a,{at(2)},one\\, two\n")[1] == {"a": "one, two"}
    assert notes(project, f'{header}\n\nu,a,{at(2)},"C:\\jobs\\"\n')[1] == {"a": "C:\\jobs\\"}


def test_a_file_that_stops_inside_quotes_is_cut_short(project):
    profile, found = notes(project, f'{",".join(NAMES)}\nu,a,{at(2)},"whole"\nu,b,{at(2)},"wh', complete=True)
    assert (found, profile.cut_short) == ({"a": "whole"}, True)


@pytest.mark.parametrize("separator", ",\t|\x01")
def test_a_header_from_the_settings(project, separator):
    rows = f"u,a,{at(2)},x\nu,b,soon,y\n".replace(",", separator)
    profile, found = notes(project, rows, header=NAMES)
    assert (found, rejected(project, profile)[0][0]) == ({"a": "x"}, 2)
    profile, found = notes(project, f"{separator.join(NAMES)}\n{rows}", header=NAMES)
    assert (found, profile.rejected) == ({"a": "x"}, 1)
    assert "Name every column in the log's header" in notes(project, rows, header=NAMES[:3])[0].error
    assert not notes(project, "", header=NAMES)[0].blank
