"""How values become ids and instants: `sql/extract/macros.sql` for Arrow arrays. Parity tests hold the two together."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

import pyarrow as pa
import pyarrow.compute as pc

from recall.days import instant_at
from recall.limits import MAX_ID_BYTES
from recall.markers import unmarked

_SPACES = "\0\t\n\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_EXACT = {pa.float64(): 2**53, pa.float32(): 2**24}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_QUARTER_HOUR = 900_000_000
_PLAUSIBLE = (-30610224000000000, 221845392000000000)
_UNIX_SECONDS = (631152000, 7258118400)
_ROUNDED = re.compile(r"-?\d\.\d{1,5}[eE]\+?(0?9|[1-9]\d+)", re.ASCII)
_YEAR_FIRST = re.compile(
    r"(\d{4})([-/])(\d\d?)([-/])(\d\d?)[ T](\d\d?):(\d\d)(?::(\d\d)(?:\.(\d+))?)?"
    r"(?: ?(Z|UTC|GMT)| ?([+-])(\d\d)(?::?(\d\d))?(?: UTC)?| (\w+/[\w/+-]+))?",
    re.ASCII,
)
_DATES = ("%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_DATES_WITH_TIMES = [f"{day} {clock}" for day in _DATES for clock in ("%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p")]


def each_distinct(values: pa.Array, function: Callable[[Any], Any], kind: pa.DataType) -> pa.Array:
    encoded = pc.dictionary_encode(values)
    return pa.array([function(value) for value in encoded.dictionary.to_pylist()], kind).take(encoded.indices)


def _where(chosen: pa.Array, values: pa.Array, function: Callable[[str], str | None]) -> pa.Array:
    """Python is slow, so it sees only the values that may need it."""
    if not pc.any(chosen).as_py():
        return values
    chosen = chosen.fill_null(False)
    return pc.replace_with_mask(values, chosen, each_distinct(values.filter(chosen), function, pa.string()))


def _unless(unwanted: pa.Array, values: pa.Array) -> pa.Array:
    return pc.if_else(unwanted, pa.scalar(None, values.type), values) if pc.any(unwanted).as_py() else values


def clean_text(values: pa.Array) -> pa.Array:
    """Any value as text, with no space around it. Blank and NaN are null."""
    if values.type in _EXACT:
        return each_distinct(values, lambda x: None if math.isnan(x) else _float_id(x) or str(x), pa.string())
    if isinstance(values.type, pa.UuidType):
        return pa.array([value and str(value) for value in values.to_pylist()], pa.string())
    if (
        pa.types.is_binary(values.type)
        or pa.types.is_large_binary(values.type)
        or pa.types.is_fixed_size_binary(values.type)
    ):
        values = each_distinct(values, _decoded, pa.string())
    trimmed = pc.utf8_trim(values.cast(pa.string()), _SPACES)
    if b"\0" in (trimmed.buffers()[2] or pa.py_buffer(b"")).to_pybytes():
        trimmed = pc.replace_substring(trimmed, "\0", "\ufffd")
    return _unless(pc.equal(trimmed, ""), trimmed)


def _decoded(value: bytes) -> str:
    try:
        return value.decode()
    except UnicodeError:
        return value.hex().upper()


def ids(values: pa.Array, text: pa.Array) -> pa.Array:
    """`text` is `clean_text(values)`."""
    if values.type in _EXACT:
        return each_distinct(values, partial(_float_id, largest=_EXACT[values.type]), pa.string())
    if pa.types.is_decimal(values.type):
        return each_distinct(values, lambda number: re.sub(r"\.0+$", "", f"{number:f}"), pa.string())
    text = _unless(pc.greater(pc.binary_length(text), MAX_ID_BYTES), text)
    return _where(pc.match_substring(text, "."), text, _text_id)


def provider_names(values: pa.Array) -> pa.Array:
    text = clean_text(values)
    return each_distinct(text, lambda name: unmarked(_text_id(name) or name), pa.string())


def _float_id(value: float, largest: int = 2**53) -> str | None:
    if not math.isfinite(value) or abs(value) > largest:
        return None
    return str(int(value)) if value == math.floor(value) else str(value)


def _text_id(text: str) -> str | None:
    if re.fullmatch(r"-?\d+\.0+", text, re.ASCII):
        whole = text.partition(".")[0]
        return whole if abs(int(whole)) <= 2**53 else None
    if re.fullmatch(r"-?\d\.\d+[eE]\+\d+", text, re.ASCII):
        return None if _ROUNDED.fullmatch(text) else _float_id(float(text))
    return text


def ranks(values: pa.Array, first_rank: int) -> pa.Array:
    def rank(value: object) -> int | None:
        with suppress(InvalidOperation, ValueError, OverflowError):
            exact = Decimal(int(value) if isinstance(value, bool) else str(value).encode().decode("ascii"))
            whole = round(value) if isinstance(value, float) else int(exact.quantize(Decimal(1), ROUND_HALF_UP))
            number = whole - first_rank + 1
            return number if max(abs(whole), abs(number)) < 2**31 else None
        return None

    return each_distinct(values, rank, pa.int32())


def instants(values: pa.Array, zone: ZoneInfo, time_format: str | None) -> pa.Array:
    """Microseconds since 1970. As in every big log, a date with no time is the last instant of that day."""
    kind = values.type
    if pa.types.is_timestamp(kind):
        found = values.cast(pa.timestamp("us", kind.tz), safe=False).cast(pa.int64())
        found = found if kind.tz else _from_wall_clock(_plausible(found), zone)
    elif pa.types.is_date(kind):
        midnights = values.cast(pa.date32()).cast(pa.int32()).cast(pa.int64())
        found = pc.subtract(_from_wall_clock(_plausible(pc.multiply(pc.add(midnights, 1), 86_400_000_000)), zone), 1)
    elif time_format:
        found = each_distinct(clean_text(values), partial(_formatted, zone=zone, time_format=time_format), pa.int64())
    elif pa.types.is_integer(kind):
        found = _from_unix(values.cast(pa.int64(), safe=False))
    elif kind == pa.float64() or pa.types.is_decimal(kind):
        found = each_distinct(values, lambda number: _unix(Decimal(number)), pa.int64())
    else:
        found = each_distinct(clean_text(values), partial(_spelt, zone=zone), pa.int64())
    return _plausible(found)


def days(moments: pa.Array, zone: ZoneInfo) -> pa.Array:
    return each_distinct(_quarters(moments), lambda quarter: instant_at(quarter, zone).date(), pa.date32())


def python_format(time_format: str) -> str:
    """DuckDB's strptime format as Python spells it."""
    return re.sub(
        "%-?(.)", lambda code: {"g": "%f", "T": "%H:%M:%S", "h": "%b"}.get(code[1], f"%{code[1]}"), time_format
    )


def _plausible(moments: pa.Array) -> pa.Array:
    return _unless(pc.or_(pc.less(moments, _PLAUSIBLE[0]), pc.greater(moments, _PLAUSIBLE[1])), moments)


def _quarters(moments: pa.Array) -> pa.Array:
    """Zones are whole quarter hours apart, so each quarter hour is converted once."""
    return pc.round_to_multiple(moments, _QUARTER_HOUR, round_mode="down")


def _from_wall_clock(walls: pa.Array, zone: ZoneInfo) -> pa.Array:
    return pc.add(
        walls, each_distinct(_quarters(walls), lambda wall: _local(instant_at(wall, UTC), zone) - wall, pa.int64())
    )


def _local(wall: datetime, zone: ZoneInfo) -> int:
    """The later of two instants, where clocks go back."""
    return max((wall.replace(tzinfo=zone, fold=fold) - _EPOCH) // _MICROSECOND for fold in (0, 1))


def _last_instant(day: date, zone: ZoneInfo) -> int:
    return _local(datetime.combine(day + timedelta(1), time()), zone) - 1


def _from_unix(numbers: pa.Array) -> pa.Array:
    found = pa.nulls(len(numbers), pa.int64())
    for a_second in (1, 10**3, 10**6, 10**9):
        low, high = (seconds * a_second for seconds in _UNIX_SECONDS)
        scaled = pc.multiply(numbers, 10**6 // a_second) if a_second <= 10**6 else pc.divide(numbers, 1000)
        found = pc.if_else(pc.and_(pc.greater_equal(numbers, low), pc.less_equal(numbers, high)), scaled, found)
    return found


def _unix(number: Decimal) -> int | None:
    for a_second in (1, 10**3, 10**6, 10**9) if number.is_finite() else ():
        if _UNIX_SECONDS[0] * a_second <= number <= _UNIX_SECONDS[1] * a_second:
            scaled = int((number * max(1, 10**6 // a_second)).quantize(Decimal(1), ROUND_HALF_UP))
            return scaled // 1000 if a_second == 10**9 else scaled
    return None


def _formatted(text: str, zone: ZoneInfo, time_format: str) -> int | None:
    if time_format.endswith("%z"):
        text = re.sub(r"[+-]\d\d$", r"\g<0>00", text)
    with suppress(ValueError, OverflowError):
        parsed = datetime.strptime(text, python_format(time_format))  # noqa: DTZ007
        if parsed.tzinfo:
            return (parsed - _EPOCH) // _MICROSECOND
        return _local(parsed, zone) if re.search("%-?[HIT]", time_format) else _last_instant(parsed.date(), zone)
    return None


def _spelt(text: str, zone: ZoneInfo) -> int | None:
    """Only spellings in which day and month cannot be swapped: the year comes first, or the month is a word."""
    if parts := _YEAR_FIRST.fullmatch(text):
        with suppress(ValueError, OverflowError, KeyError, OSError):
            return _year_first(parts, zone)
        return None
    if re.fullmatch(r"\d+(\.\d+)?([eE]\+?\d{1,3})?", text, re.ASCII):
        return None if _ROUNDED.fullmatch(text) else _unix(Decimal(text))
    if not re.search(r"^\d{4}\D|[A-Za-z]{3}.*\d{4}", text, re.ASCII):
        return None
    words = re.sub(r"[-/.,\s]+", " ", text).strip()
    tried = (_formatted(words, zone, each) for each in (_DATES_WITH_TIMES if ":" in text else _DATES))
    return next((instant for instant in tried if instant is not None), None)


def _year_first(parts: re.Match[str], zone: ZoneInfo) -> int:
    year, dash, month, other_dash, day, hour, minute, second, fraction, utc, sign, hours, minutes, named = parts.groups(
        ""
    )
    if dash != other_dash:
        raise ValueError(parts[0])
    clock = int(hour), int(minute), int(second or 0), int(fraction[:6].ljust(6, "0"))
    wall = datetime(int(year), int(month), int(day), tzinfo=UTC)
    wall = wall + timedelta(1) if clock == (24, 0, 0, 0) else datetime.combine(wall, time(*clock), UTC)
    if utc or sign:
        offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
        return (wall + (offset if sign == "-" else -offset) - _EPOCH) // _MICROSECOND
    return _local(wall, ZoneInfo(named) if named else zone)
