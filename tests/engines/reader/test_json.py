"""JSON however it is laid out."""

import json
import random

import pytest

from support.project import at
from support.reading import read, rejected

LAYOUTS = {
    "lines": lambda rows: "".join(f"{json.dumps(row)}\n" for row in rows),
    "windows": lambda rows: "\ufeff" + "\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows),
    "nothing between": lambda rows: "".join(map(json.dumps, rows)),
    "indented": lambda rows: "\n".join(json.dumps(row, indent=2) for row in rows),
    "array": json.dumps,
    "indented array": lambda rows: "\n" + json.dumps(rows, indent=2),
    "arrays": lambda rows: f"{json.dumps(rows[:7])}\n{json.dumps(rows[7:])}\n",
}


def row(item, **more):
    return {"user_id": "u", "item_id": item, "provider": "p", "timestamp": at(2)} | more


@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_rows_come_back_in_any_layout(project, layout):
    chance = random.Random(layout)
    items = [
        f"i{''.join(chance.choices(['}{', '][', chr(34), chr(92), chr(10), ',', ' ', '李', '😀'], k=4))}{i}"
        for i in range(300)
    ]
    rows = [row(item, **chance.choice([{}, {"note": {"a": [item]}}, {"note": None}])) for item in items]
    project.path("r.json").write_bytes(LAYOUTS[layout](rows).encode())
    profile, events = read(project, "r.json")
    assert (sorted(event[1] for event in events), profile.rejected) == (sorted(items), 0)


@pytest.mark.parametrize("layout", ["array", "nothing between"])
def test_the_limit_of_a_line_is_then_that_of_an_object(project, layout):
    project.path("r.json").write_text(LAYOUTS[layout]([row(i, note="x" * 100_000) for i in range(200)]))
    assert len(read(project, "r.json")[1]) == 200


def test_a_bad_line_is_one_rejected_row_with_its_own_number(project):
    project.write("r.jsonl", "[INFO] start", json.dumps(row("a")), "", '{"cut', " ", json.dumps(row(None)), "7")
    profile, events = read(project, "r.jsonl")
    assert [event[1] for event in events] == ["a"]
    assert [(number, value) for number, *_, value in rejected(project, profile)] == [
        (1, "[INFO] start"),
        (4, '{"cut'),
        (6, None),
        (7, "7"),
    ]


def test_an_empty_array_has_no_rows(project):
    project.write("r.json", "[]")
    profile, events = read(project, "r.json")
    assert (events, profile.error, profile.blank) == ([], None, False)


def test_a_slate_of_numbers_and_text(project):
    project.write("r.jsonl", json.dumps(row([{"id": 7}, {"id": "a"}, {}, {"id": True}])))
    assert [event[1::3] for event in read(project, "r.jsonl", columns={"item": "item_id.id"})[1]] == [
        ("7", 1),
        ("a", 2),
        ("true", 4),
    ]


def test_json_of_every_shape(project):
    values = ["7", "7.0", "7.5", "1e3", "12345678901234567890", '"a"', "null", "true", "[1]", '{"id": 1}']
    lines = [
        f'{{"user_id": {v}, "Item": {{"id": {w}}}, "provider": 7.0, "timestamp": 1772452800.5}}'
        for v in values
        for w in values
    ]
    lines += ['{"USER_ID": "u", "item.id": "a", "provider": "p", "timestamp": 1772452800}', "[1]", "{cut", "7"]
    lines += ['{"user_id": ",}", "item.id": "a", "provider": "p", "timestamp": 1772452800, "tags": [1, ], }']
    project.write("r.jsonl", *lines)
    assert len(read(project, "r.jsonl", columns={"item": "item.id"})[1]) == 7 * 7 + 2


def test_repeated_keys_broken_escapes_and_large_floats(project):
    ends = ['"user_id": "a", "user_id": "b"', r'"user_id": "c", "x": "\ud83d"', r'"user_id": "\ud83d\ude00"']
    ends += ['"user_id": 1e16', '"user_id": {}']
    project.write("r.jsonl", *(f'{{"item_id": "i", "timestamp": "{at(2)}", {end}}}' for end in ends))
    assert [event[0] for event in read(project, "r.jsonl", provider="p")[1]] == ["a", "😀"]
