"""Looks into a group of files, and guesses what a log's settings should be."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from recall.core.errors import UnreadableFile
from recall.core.queries import identifier
from recall.engines.duckdb.faults import faults_of_the_file
from recall.engines.duckdb.formats import format_named, open_table
from recall.engines.duckdb.header import looks_like_a_row
from recall.engines.duckdb.reader import Reader
from recall.engines.duckdb.session import DuckDB
from recall.engines.duckdb.table import LogTable
from recall.engines.duckdb.text import decoded, setting_for
from recall.onboarding import times
from recall.onboarding.grouping import FileGroup
from recall.onboarding.names import likely_columns, names_a_kind_of_event, words_of
from recall.onboarding.sample import SAMPLE_ROWS, Impressions, Sample, find_impressions
from recall.settings import Role, SourceConfig
from recall.settings.fields import normal
from recall.settings.log import FILE_DATE, Columns, LogSettings
from recall.sources import UNDATED, Content, Listing, Part, open_source
from recall.sources.tables.listing import list_table

FINISHED_AFTER_DAYS = 7
_MAX_KINDS = 20
_DATES_COMPARED = 3
_HOUR = 3_600_000_000
_NO_HEADER = "seems to have no header. Add header: [...] with its columns' names in order"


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
    stops_early: bool = False
    """Whether its last day is partial."""
    zoneless: bool = False
    impressions: Impressions | None = None
    kind: str | None = None
    """Of log, where its columns leave no doubt."""

    @property
    def is_understood(self) -> bool:
        """A file that is not named as a log must show by its columns that it is one."""
        return bool({"user", "item"} & self.columns.keys()) or all(map(format_named, self.files.dates))

    @property
    def holds_events(self) -> bool:
        return "time" in self.columns and len({"user", "item"} & self.columns.keys()) != 1


def guess_logs(db: DuckDB, folder: Path, files: FileGroup) -> list[Guess]:
    """One log, or two for a table of impressions."""
    guess = Guess(files)
    if files.day_first_assumed:
        guess.doubts.append("the dates in the file names are read with the day first. If not, swap %d and %m in path")
    for part in _parts(files)[:-6:-1]:
        path, source = part.name, _source(guess, folder)
        try:
            with faults_of_the_file(source), open_source(source).fetch([part]) as [content]:
                if not (content.format or format_named(path)):
                    _guess_format(guess, folder, content)
                with open_table(db, _source(guess, folder), content, SAMPLE_ROWS) as table:
                    if table and _guess_from(db, table, guess, files.dates.get(path)):
                        break
        except UnreadableFile as fault:
            guess.doubts.append(f"{path} {fault}")
            break
    if dates := [day for day in files.dates.values() if day]:
        guess.days = min(dates), max(dates)
        if {"user", "item"} <= guess.columns.keys() and guess.columns.setdefault("time", FILE_DATE) == FILE_DATE:
            guess.doubts.append("no column looks like a time, so each row has only the date in its file's path")
    if files.metadata_file:
        guess.doubts.append("it is an Iceberg table, so give its catalog's properties, and check its name there")
    if not guess.impressions:
        return [guess]
    clicked = guess.impressions.clicked
    # A null is no slate, so an impression with no click would be rejected.
    keys = guess.keys | {"where": f"{identifier(clicked)} is not null"}
    keys.pop("first_rank", None)
    clicks = replace(guess, kind="relevant", columns=guess.columns | {"item": clicked}, keys=keys, doubts=[])
    return [clicks, replace(guess, kind="retrieved")]


def _guess_format(guess: Guess, folder: Path, content: Content) -> None:
    """By the first bytes of a file whose name does not tell."""
    key, _, value = setting_for(content.file).partition(": ")
    guess.keys |= {} if value == "none" else {key: value}
    if value != "parquet":
        with decoded(_source(guess, folder), content) as text:
            guess.keys["format"] = "jsonl" if re.match(r"\s*\[?\s*\{", text.read(100)) else "csv"


def find_days(db: DuckDB, folder: Path, guess: Guess, today: date) -> None:
    """An undated log is read whole for its first and last day, and the last dates of a finished one for its end."""
    if not {"user", "item", "time"} <= guess.columns.keys():
        return
    if guess.files.table:
        _find_days_of_table(db, folder, guess, today)
        return
    if guess.days and (today - guess.days[1]).days <= FINISHED_AFTER_DAYS:
        return
    source = _source(guess, folder)
    origin, last_dates = open_source(source), list(dict.fromkeys(guess.files.dates.values()))[-_DATES_COMPARED:]
    parts = (Part(path, "", day or UNDATED) for path, day in guess.files.dates.items() if day in last_dates)
    _read_days(db, source, guess, [part._replace(version=origin.version_of(part) or "") for part in parts])


def _find_days_of_table(db: DuckDB, folder: Path, guess: Guess, today: date) -> None:
    """Only its first and last days are read, as far as its metadata tells which files have them."""
    source = _source(guess, folder)
    parts = open_source(source).listing([])[UNDATED].parts(UNDATED)
    bounds = {part.name: days for part in parts if part.data_file and (days := part.data_file.days)}
    firsts = sorted({first for first, _ in bounds.values() if first.year > 1970 and first <= today})
    ends = {*firsts[:1], *firsts[-_DATES_COMPARED:]}
    _read_days(db, source, guess, [part for part in parts if part.name not in bounds or bounds[part.name][0] in ends])


def _read_days(db: DuckDB, source: SourceConfig, guess: Guess, parts: list[Part]) -> None:
    profiles = Reader(db, None).profiles(source, parts)
    if not guess.days and (days := [day for file in profiles for day in file.days_seen if 1970 < day.year < 2200]):
        guess.days = min(days), max(days)
    ends: dict[date, int] = defaultdict(int)
    for piece in (piece for file in profiles for piece in file.slices):
        ends[piece.day] = max(ends[piece.day], piece.last_at % (24 * _HOUR))
    # A day is partial if its events stop over an hour earlier than those of every day before it.
    if guess.days and (earlier := [end for day, end in ends.items() if day < guess.days[1]]):
        guess.stops_early = guess.days[1] in ends and ends[guess.days[1]] + _HOUR < min(earlier)


def _parts(files: FileGroup) -> list[Part]:
    return files.table.parts(UNDATED) if files.table else [Part(path, "", UNDATED) for path in files.dates]


def table_files(folder: Path, path: str) -> Listing:
    """With no settings for it yet."""
    return list_table(_source(Guess(FileGroup(path, {}, False)), folder), {}) or Listing({})


def _source(guess: Guess, folder: Path) -> SourceConfig:
    spec = LogSettings.model_construct(path=guess.files.metadata_file or guess.files.pattern, **guess.keys)
    return SourceConfig("", "", Role.STAGE, spec, Columns(**guess.columns), ZoneInfo("UTC"), False, folder)


def _guess_from(db: DuckDB, table: LogTable, guess: Guess, file_date: date | None) -> bool:
    """False if the file has no rows to judge by."""
    if table.unrecognised and not table.sparse and looks_like_a_row([column.name for column in table.columns]):
        raise UnreadableFile(_NO_HEADER)
    sample = Sample(db, table)
    # A nested key that few rows have may be an id in a map.
    guess.names = [name for name, column in sample.columns.items() if column.listed or sample.is_mostly_filled(name)]
    _guess_columns(sample, guess)
    if sample.is_empty:
        return False
    found = guess.columns
    if "time" in found:
        _guess_time_format(sample, guess, file_date)
        guess.zoneless = times.is_zoneless(sample, found["time"], has_format="time_format" in guess.keys)
    for name in filter(names_a_kind_of_event, guess.names if guess.holds_events else ()):
        if 1 < len(kinds := sorted(sample.values(name))) <= _MAX_KINDS:
            listed = ", ".join(kind[:30] for kind in kinds)
            guess.doubts.append(f"{name} holds {listed}. Unless all of them belong in this log, add a where")
    if "item" in found and (separator := sample.separator(found["item"])):
        if guess.impressions or re.search("(s|list)$", "".join(words_of(found["item"]))):
            guess.keys["item_separator"] = separator
        else:
            guess.doubts.append(f'if {found["item"]} holds several items, add item_separator: "{separator}"')
    if "rank" in found and "0" in sample.values(found["rank"]):
        guess.keys["first_rank"] = 0
    return True


def _guess_columns(sample: Sample, guess: Guess) -> None:
    guess.impressions = find_impressions(sample, guess.names)
    found = {"item": guess.impressions.shown} if guess.impressions else {}
    free = [name for name in guess.names if name not in (guess.impressions or ())]
    for role in ("user", "item", "time", "provider", "rank", "experiment", "variant", "created_at", "title"):
        if role in found:
            continue
        is_needed = role in ("user", "item", "time")
        exact = [name for name in free if normal(name) == getattr(Columns(), role)]
        likely = likely_columns(role, free)
        if role == "time" and not exact:
            likely = times.times_first(sample, likely, free)
        if is_needed:
            empty = [name for name in likely if not sample.is_mostly_filled(name)]
            exact, likely = ([name for name in names if name not in empty] for names in (exact, likely))
            if empty and not likely:
                guess.doubts.append(f"{empty[0]} is mostly null, so it is not taken for the {role}")
        if likely := exact or likely:
            found[role] = likely[0]
            free.remove(likely[0])
        if len(likely) > 1 and is_needed:
            guess.doubts.append(f"the {role} is taken from {likely[0]}, but could be in {' or '.join(likely[1:3])}")
    guess.columns = found


def _guess_time_format(sample: Sample, guess: Guess, file_date: date | None) -> None:
    name = guess.columns["time"]
    if times.is_readable(sample, name):
        return
    fits = times.fitting_formats(sample, name)
    fits = {time_format: day for time_format, day in fits.items() if day == file_date} or fits
    if len(fits) == 1:
        guess.keys["time_format"] = next(iter(fits))
    elif sample.values(name):
        choices = (
            " or ".join(f'"{time_format}"' for time_format in fits) or 'a strptime format such as "%d/%m/%Y %H:%M"'
        )
        guess.doubts.append(f"the times in {name} need a time_format: {choices}")
