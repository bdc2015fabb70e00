"""What is stored and sent of a bad file holds none of its values."""

import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support.project import CLICKS, at, filler
from support.reading import read

ID = "annabel"
EVENT = {"item_id": "a", "timestamp": at(2)}
FILES = {
    "no header": ("c.csv", f"{ID},a,{at(2)}", {}),
    "no header, and a value that names a column": ("c.csv", f"{ID},item_id,{at(2)}", {}),
    "no header but a folder": ("item_id=a/c.csv", f"{ID},b", {}),
    "swapped": ("c.csv", f"{CLICKS}\n{at(2)},a,{ID}", {}),
    "swapped, with a format": ("c.csv", f"{CLICKS}\n{at(2)},a,{ID}", {"time_format": "%Y"}),
    "malformed": ("c.csv", f"{CLICKS}\n{ID},a", {}),
    "misfit": ("c.csv", f"{CLICKS}\n{ID},a,{at(2)}", {"where": "user_id > 1"}),
    "cast": ("c.csv", f"{CLICKS}\n{ID},a,{at(2)}", {"where": "cast(user_id as integer) > 1"}),
    "not JSON": ("c.csv", f"{CLICKS}\n{ID},a,{at(2)}", {"where": "(user_id ->> 'a') = 'b'"}),
    "expression": ("c.csv", f"{CLICKS}\n{ID},a,{at(2)}", {"columns": {"user": {"sql": "user_id::integer"}}}),
    "keyed by id": ("c.json", json.dumps({ID: EVENT}), {}),
    "a map": ("c.json", json.dumps(EVENT | {"scores": {ID: 1}}), {}),
    "a map for a user": ("c.json", json.dumps(EVENT | {"user_id": {ID: 1}}), {}),
    "ids beside fields": ("c.json", json.dumps([EVENT | {own: 1} for own in (ID, "b", "c")]), {}),
    "a cut array": ("c.json", f'[{{"user_id": "{ID}', {}),
}


@pytest.mark.parametrize("case", FILES)
def test_no_value_is_in_a_profile(project, case):
    name, text, log = FILES[case]
    project.write(name, text)
    profile, _ = read(project, name, "relevant", **log)
    assert profile.error or profile.first_rejected
    assert ID not in repr(profile)


def test_parquet_that_is_no_text_is_not_quoted(project):
    users = pa.array([ID.encode() + b"\xff"]).view(pa.string())
    pq.write_table(pa.table({"user_id": users, "item_id": ["a"], "timestamp": [at(2)]}), project.path("c.parquet"))
    error = read(project, "c.parquet", "relevant")[0].error
    assert ("cannot be read" in error, ID in error) == (True, False)


def test_the_first_line_of_a_file_with_no_header_is_shown_only_on_request(project):
    project.retrieved(*filler(1, 2))
    project.write("clicks.csv", "", f"{ID},a,{at(2)}")
    said = project.run(code=4)
    assert ("header: [...]" in said, ID in said) == (True, False)
    assert [
        file for file in project.path(".recall").rglob("*") if file.is_file() and ID.encode() in file.read_bytes()
    ] == [*project.path(".recall").rglob("rejected/*")]
    assert [tuple(row.values())[2:] for row in project.records("logs --rejected")] == [
        (2, "header", None, f"{ID},a,{at(2)}")
    ]
    assert "Not kept" not in project.recall("logs --rejected").err
