"""Says why a row is rejected. That is stored and sent in alerts, so it names the row and the column, and no value."""

import re

from recall.core.limits import MAX_ID_BYTES

_NAMES = ("provider", "reason")


def explain_rejection(row: int, problem: str, column: str | None, value: str | None, time_format: str | None) -> str:
    if problem == "malformed":
        return f"Row {row} is malformed. Check its separators, quotes and numbers."
    if problem == "where":
        return f"Row {row} has a value in {column!r} that is not of the type that where needs."
    if problem == "sql":
        return f"The sql of {column} fails on row {row}. Mend it, or leave such rows out with where."
    if problem == "slate":
        return f"Row {row} does not have one value in {column!r} for each item of its slate."
    if value is None:
        fix = f"Check columns: {{{problem}: ...}}, or leave such rows out with where."
        return f"Row {row} has no {problem} in {column!r}. {fix}"
    return f"The {problem} of row {row}, in {column!r}, {_cause(problem, value, time_format)}"


def _cause(problem: str, value: str, time_format: str | None) -> str:
    if problem == "rank":
        return "is no number. Name another column with columns: {rank: ...}, or none with {rank: {sql: 'null'}}."
    if re.search(r"\.\.\.|…", value) and problem == "item":
        return "is a list that was shortened for print, so some of its ids are lost. Export the whole list."
    if problem in _NAMES and value.startswith(("{", "[")):
        return "is a list or an object. A list needs a slate of as many items, and in braces an item_separator."
    if problem not in _NAMES and re.match(r"[{\[]|\w*\(", value):
        return (
            "is wrapped in an object, or is a list of something other than bare or quoted ids. "
            f"Take it out with a dotted name, an item_separator, or columns: {{{problem}: {{sql: ...}}}}."
        )
    if problem == "time" and re.fullmatch(r"[1-7]\d{4}([.,]\d+)?", value):
        return (
            "looks like a number of days: since 1970, as streaming databases write a date, "
            "or a spreadsheet's serial date. Export it as a date and time."
        )
    if problem == "time" and time_format:
        return f"is no date in the log's time_format {time_format!r}."
    if problem == "time":
        return (
            "is unreadable or ambiguous. "
            "Set the log's time_format in strptime's codes, as in '%d/%m/%Y %H:%M' or '%m/%d/%Y %I:%M:%S %p'."
        )
    if len(value) < 100:
        return "is a float that has lost digits. Export ids as integers or text."
    return f"is over {MAX_ID_BYTES} bytes long. Check columns: {{{problem}: ...}}."
