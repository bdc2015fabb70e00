"""Looks into a group of files, and guesses what a log's settings should be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import duckdb

from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.formats import open_table
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import Duck
from recall.engines.duckdb.table import Column, Table, normal
from recall.errors import UnreadableFile
from recall.onboarding.grouping import FileGroup
from recall.onboarding.names import likely_columns, names_a_kind_of_event, words_of
from recall.queries import query
from recall.settings import Role, SourceConfig
from recall.settings.log import Columns, LogSettings
from recall.sources import UNDATED, Part
from recall.storage import locate, signature

_SAMPLE_ROWS = 20_000
_MAX_KINDS = 20
_INSTANT = re.compile(r"^[\d.]+$|:\d\d(\.\d+)? ?(Z|UTC|GMT|[+-]\d|\w+/)")
_DATE_SPELLINGS = [
    f"{first}{gap}{second}{gap}{year}"
    for year in ("%y", "%Y")
    for gap in "/.-"
    for first, second in (("%d", "%m"), ("%m", "%d"))
]
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p")
_TIME_FORMATS = [*(day + clock for day in _DATE_SPELLINGS for clock in _CLOCKS), "%Y%m%d", "%Y%m%d%H%M%S"]


@dataclass
class Guess:
    files: FileGroup
    names: list[str] = field(default_factory=list)
    """Of all its columns."""
    columns: dict[str, str] = field(default_factory=dict)
    """By role, where one was found."""
    keys: dict[str, Any] = field(default_factory=dict)
    """Other keys of the log."""
    doubts: list[str] = field(default_factory=list)
    days: tuple[date, date] | None = None
    zoneless: bool = False

    @property
    def holds_events(self) -> bool:
        return "time" in self.columns and len({"user", "item"} & self.columns.keys()) != 1


def guess_log(duck: Duck, folder: Path, files: FileGroup) -> Guess:
    guess = Guess(files)
    if files.day_first_assumed:
        guess.doubts.append("the dates in the file names are read with the day first. If not, swap %d and %m in path")
    source = _source(guess, folder)
    for path in list(files.dates)[:-6:-1]:
        try:
            with faults_of_the_file(source, duckdb.Error), open_table(duck, source, path, _SAMPLE_ROWS) as table:
                if table and _guess_from(duck, table, guess, files.dates[path]):
                    break
        except UnreadableFile as fault:
            guess.doubts.append(f"{path} {fault}")
            break
    if dates := [day for day in files.dates.values() if day]:
        guess.days = min(dates), max(dates)
    return guess


def find_days(duck: Duck, folder: Path, guess: Guess) -> None:
    """The first and last day of an undated log, for which it is read whole."""
    if guess.days or not {"user", "item", "time"} <= guess.columns.keys():
        return
    source, reader = _source(guess, folder), Reader(duck, None)
    profiles = (
        reader.profile(source, Part(path, signature(locate(folder, path)), UNDATED)) for path in guess.files.dates
    )
    if days := [day for profile in profiles for day in profile.days_seen if 1970 < day.year < 2200]:
        guess.days = min(days), max(days)


def _source(guess: Guess, folder: Path) -> SourceConfig:
    spec = LogSettings.model_construct(path=guess.files.pattern, **guess.keys)
    return SourceConfig("", "", Role.STAGE, spec, Columns(**guess.columns), ZoneInfo("UTC"), False, folder)


def _guess_from(duck: Duck, table: Table, guess: Guess, file_date: date | None) -> bool:
    """False if the file has no rows to judge by."""
    columns = {
        column.name.strip(): column
        for column in reversed(table.columns)
        if not column.type.startswith(("STRUCT", "MAP"))
    }
    guess.names = [name for name in reversed(columns) if name]
    duck.table("sample", f"from {table.sql} limit {_SAMPLE_ROWS}")
    free, found = list(guess.names), {}
    for role in ("user", "item", "time", "provider", "rank", "experiment", "variant", "created_at", "title"):
        exact = [name for name in free if normal(name) == getattr(Columns(), role)]
        likely = exact or likely_columns(role, free)
        if role == "time" and not exact:
            likely = _times_first(duck, columns, likely, free)
        if likely:
            found[role] = likely[0]
            free.remove(likely[0])
        if len(likely) > 1 and role in ("user", "item", "time"):
            guess.doubts.append(f"the {role} is taken from {likely[0]}, but could be in {' or '.join(likely[1:3])}")
    guess.columns = found
    if not duck.rows("from sample limit 1"):
        return False
    if "time" in found:
        _guess_time_format(duck, columns[found["time"]], guess, file_date)
        guess.zoneless = _is_zoneless(duck, columns[found["time"]], guess)
    for name in filter(names_a_kind_of_event, guess.names if guess.holds_events else ()):
        if 1 < len(kinds := sorted(_values(duck, columns[name]))) <= _MAX_KINDS:
            listed = ", ".join(kind[:30] for kind in kinds)
            guess.doubts.append(f"{name} holds {listed}. Unless all of them belong in this log, add a where")
    if "item" in found and not columns[found["item"]].is_list:
        _guess_separator(_values(duck, columns[found["item"]]), guess)
    if "rank" in found and "0" in _values(duck, columns[found["rank"]]):
        guess.keys["first_rank"] = 0
    return True


def _values(duck: Duck, column: Column) -> list[str]:
    return [value for (value,) in duck.rows(query("onboarding/values", column=column.sql))]


def _readable_share(duck: Duck, column: Column) -> float:
    if column.type.startswith(("TIMESTAMP", "DATE")):
        return 1
    return float(duck.rows(query("onboarding/readable_times"), values=_values(duck, column))[0][0] or 0)


def _times_first(duck: Duck, columns: dict[str, Column], named: list[str], free: Sequence[str]) -> list[str]:
    """Columns whose values are times, the well named first. Failing those, the ones that are only named so."""

    def holds_times(name: str) -> bool:
        looks_spelt = name in named or not all(value.isdigit() for value in _values(duck, columns[name]))
        return looks_spelt and (
            _readable_share(duck, columns[name]) > 0.9 or bool(_fitting_formats(duck, columns[name]))
        )

    others = [name for name in free if name not in named and not columns[name].is_list][:50]
    return list(filter(holds_times, named)) or list(filter(holds_times, others)) or named


def _fitting_formats(duck: Duck, column: Column) -> dict[str, date]:
    """The formats that read nearly all values, each with the day that most then fall on."""
    values = _values(duck, column)
    fits: dict[str, date] = {}
    for time_format in _TIME_FORMATS if values else ():
        [(share, day)] = duck.rows(query("onboarding/formatted_times"), values=values, format=time_format)
        fits |= {time_format: day} if share > 0.99 else {}
    return fits


def _guess_time_format(duck: Duck, column: Column, guess: Guess, file_date: date | None) -> None:
    if _readable_share(duck, column) > 0.9:
        return
    fits = _fitting_formats(duck, column)
    fits = {time_format: day for time_format, day in fits.items() if day == file_date} or fits
    if len(fits) == 1:
        guess.keys["time_format"] = next(iter(fits))
    elif values := _values(duck, column):
        choices = (
            " or ".join(f'"{time_format}"' for time_format in fits) or 'a strptime format such as "%d/%m/%Y %H:%M"'
        )
        guess.doubts.append(f"times such as {values[0][:40]} need a time_format: {choices}")


def _is_zoneless(duck: Duck, column: Column, guess: Guess) -> bool:
    """Unix times and times with an offset are instants wherever they are read."""
    if column.type.startswith(("TIMESTAMP", "DATE")) or "time_format" in guess.keys:
        return "ZONE" not in column.type
    return not any(map(_INSTANT.search, _values(duck, column)))


def _guess_separator(values: list[str], guess: Guess) -> None:
    is_plural = bool(re.search("(s|list)$", "".join(words_of(guess.columns["item"]))))
    for separator in "|;, ":
        if 2 * sum(separator in value for value in values) > len(values):
            if is_plural:
                guess.keys["item_separator"] = separator
            else:
                guess.doubts.append(
                    f'if {guess.columns["item"]} holds several items, add item_separator: "{separator}"'
                )
            return
