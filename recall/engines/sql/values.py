"""Conditions that hold only for values that cleaning would leave as they are, and SQL for the instants of plain times.

The rules themselves are in `sql/extract/macros.sql`. A value for which such a condition fails goes through those.
"""

from collections.abc import Sequence

from recall.core.limits import MAX_ID_BYTES
from recall.core.queries import literal
from recall.engines.sql.adapters import ValueKind
from recall.settings.log import STAND_INS, ZEROS

_BLANKS = r"\u0000- \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_NEEDS_CLEANING = rf"^[{_BLANKS}\\\[{{]|[{_BLANKS}]$|\u0000|^\w*\(|\.\.\."
_NEEDS_CLEANING += r"|^-?[0-9]+\.0+$|^-?[0-9](\.[0-9]+[eE]\+?|[eE]\+)[0-9]+$"
_UUID = "-".join("_" * size for size in (8, 4, 4, 4, 12))
_FIRST_SECOND, _LAST_SECOND = 631_152_000, 4_102_444_800
"""From 1990 to 2100, a double holds each microsecond."""
_DAY = 86_400_000_000


def is_plain_id(column: str, kind: ValueKind, null_values: Sequence[str]) -> str:
    text = f"as_text({column})"
    if kind is ValueKind.INTEGER:
        numbers = [value for value in null_values if value.lstrip("-").isdigit()]
        return _is_none_of(text, numbers) if numbers else f"{column} is not null"
    is_new = _is_none_of(text, ["", *null_values, *STAND_INS])
    # Most ids are short words, which one simple test shows.
    longest = max(map(len, ["", *null_values]))
    is_word = f"not regexp_matches({text}, '[^-_0-9A-Za-z]')"
    return f"""case
        when bytes_in({text}) between {longest + 1} and 35 and {is_word} then {text} <> '{ZEROS}'
        when bytes_in({text}) > {MAX_ID_BYTES} then false
        when {text} like '{_UUID}' and lower({text}) <> {text} then false
        when {is_word} then {is_new}
        else {is_new} and not regexp_matches({text}, {literal(_NEEDS_CLEANING)})
    end"""


def is_plain_text(text: str, null_values: Sequence[str]) -> str:
    """Text that is compared is also brought into one Unicode form, so only ASCII is surely plain."""
    unusual = literal(r"[^ -~]|^[ \\(]| $")
    return f"({_is_none_of(text, ['', *null_values, *STAND_INS])} and not regexp_matches({text}, {unusual}))"


def instant(column: str, kind: ValueKind, offsets: Sequence[tuple[int, int]], until: int) -> str:
    """Null where it is not plain. `offsets` says from when on the log's clock is how far ahead of UTC."""
    if kind is ValueKind.INTEGER:
        number = f"cast({column} as bigint)"
        scaled = {
            1: f"{number} * 1000000",
            10**3: f"{number} * 1000",
            10**6: number,
            10**9: f"quotient({number}, 1000)",
        }
        units = (
            f"when {number} between {_FIRST_SECOND * n} and {_LAST_SECOND * n} then {sql}" for n, sql in scaled.items()
        )
        return f"case {' '.join(units)} end"
    seconds = f"{'instant' if kind is ValueKind.INSTANT else 'clock'}_seconds({column})"
    # This form names the time only once, which costs more than all the rest.
    inside = (
        f"nullif(nullif(least(greatest({seconds}, {_FIRST_SECOND}), {_LAST_SECOND}), {_FIRST_SECOND}), {_LAST_SECOND})"
    )
    own = f"cast({inside} * 1000000 as bigint)"
    if kind is ValueKind.INSTANT:
        return own
    # A bare date stands for the last moment of its day.
    clock, back = (f"({own} + {_DAY})", 1) if kind is ValueKind.DATE else (own, 0)
    ends = [*(since for since, _ in offsets), until]
    aheads = (
        f"when {clock} < {end} then {ahead}"
        for end, ahead in zip(ends, ["null", *(n for _, n in offsets)], strict=True)
    )
    return f"{clock} - {back} - case {' '.join(aheads)} end"


def _is_none_of(text: str, values: Sequence[str]) -> str:
    return f"{text} not in ({', '.join(map(literal, values))})"
