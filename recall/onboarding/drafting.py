"""Drafts a commented `recall.yaml` from the user's files."""

import json
import os
import re
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recall.engines.duck import Duck
from recall.errors import UsageError
from recall.logs.listing import find_files
from recall.logs.table import normal
from recall.logs.text import format_named
from recall.onboarding.grouping import group_files, shared_folder
from recall.onboarding.guessing import Guess, find_days, guess_log
from recall.onboarding.names import kind_named, likely_columns, words_of
from recall.settings.fields import location
from recall.settings.log import Columns
from recall.settings.reference import SCHEMA_FILE
from recall.storage import is_url

MARK = "CHECK"
_MAX_LOGS = 50
_MEMORY = 1_000_000_000
_LOOKBACK_DAYS = 7
_FINISHED_AFTER_DAYS = 7
_ROLES = {"relevant": ("attributed_to",), "retrieved": ("provider", "rank")}
_FILLER = {
    "log",
    "logs",
    "data",
    "day",
    "dt",
    "ds",
    "date",
    "part",
    "year",
    "month",
    "hour",
    "event",
    "provider",
    "export",
}


class Draft(NamedTuple):
    text: str
    doubts: list[str]


def draft_settings(paths: Sequence[str], folder: Path, today: date) -> Draft:
    """`folder` is where the settings will be."""
    groups = group_files(_files(paths, folder))
    if len(groups) > _MAX_LOGS:
        raise UsageError(
            f"These files look like {len(groups)} different logs. Name only the folders or files of the logs."
        )
    with TemporaryDirectory(prefix="recall-") as spill, closing(Duck(_MEMORY, Path(spill))) as duck:
        kinds = _sort_out([guess_log(duck, folder, files) for files in groups])
        for guess in (*kinds["relevant"], *kinds["retrieved"]):
            find_days(duck, folder, guess)
    writer = _Writer()
    lines = [*writer.head(folder, kinds, today), *writer.logs(kinds), *writer.suggestions(kinds)]
    return Draft("\n".join(lines) + "\n", writer.doubts)


def _files(paths: Sequence[str], folder: Path) -> list[str]:
    found: set[str] = set()
    for given in paths:
        try:
            path = location(given).rstrip("/") or "/"
        except ValueError as error:
            raise UsageError(str(error).capitalize()) from None
        if not is_url(path):
            absolute = Path(os.path.normpath(Path(path).expanduser().absolute()))
            path = str(absolute.relative_to(folder)) if absolute.is_relative_to(folder) else str(absolute)
        [listed] = find_files(folder, [path])
        own = [name for name in listed.signatures if format_named(name) and name != SCHEMA_FILE.name]
        if not own:
            what = (
                "has no file named as Parquet, CSV, TSV or JSON Lines"
                if listed.signatures
                else "is empty or does not exist"
            )
            raise UsageError(f"{given} {what}.")
        found.update(own)
    return sorted(found)


def _sort_out(guesses: list[Guess]) -> dict[str, list[Guess]]:
    kinds: dict[str, list[Guess]] = {
        kind: [] for kind in ("relevant", "retrieved", "stage", "signal", "assignments", "users", "items", "unknown")
    }
    shared = shared_folder([guess.files.pattern for guess in guesses]) if len(guesses) > 1 else ""
    for guess in guesses:
        roles, named = guess.columns.keys(), kind_named(guess.files.pattern.removeprefix(shared))
        if {"user", "experiment", "variant"} <= roles and "item" not in roles:
            kind = "assignments"
        elif named and ("time" in roles or ("user" in roles) == ("item" in roles)):
            kind = named
        elif not guess.holds_events:
            kind = "users" if "user" in roles else "items" if "item" in roles else "unknown"
        else:
            kind = "retrieved" if "provider" in roles or "rank" in roles else "relevant"
            guess.doubts.append(f"its name does not say what it is, and its columns suggest that it is {kind}")
        kinds[kind].append(guess)

    clicks = [guess for guess in kinds["relevant"] if "click" in guess.files.pattern.removeprefix(shared).lower()]
    for guess in [
        guess for guess in kinds["relevant"] if clicks and guess not in clicks and "application" in _name_of(guess)
    ]:
        kinds["signal"].append(guess)
        kinds["relevant"].remove(guess)
    for wanted, stand_in in (("retrieved", "stage"), ("relevant", "signal")):
        if not kinds[wanted] and kinds[stand_in]:
            kinds[wanted].append(kinds[stand_in].pop(0))
            kinds[wanted][0].doubts.append(f"nothing else looked like a {wanted} log, but this may be a {stand_in}")
    return kinds


def _name_of(guess: Guess) -> str:
    for part in reversed(re.sub(r"\{day[^}]*\}", "", guess.files.pattern).split("/")):
        if words := [word for word in words_of(part.partition(".")[0]) if word not in _FILLER]:
            return "_".join(words)[:60]
    return "event"


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class _Writer:
    def __init__(self) -> None:
        self.doubts: list[str] = []

    def doubt(self, text: str, indent: str = "", about: str = "") -> Iterator[str]:
        text = " ".join(text.split()).rstrip(".")
        self.doubts.append(f"{about}: {text}." if about else f"{text}.")
        return (f"{indent}# {line}" for line in textwrap.wrap(f"{MARK}: {text}.", 110))

    def head(self, folder: Path, kinds: dict[str, list[Guess]], today: date) -> Iterator[str]:
        yield f"# yaml-language-server: $schema={SCHEMA_FILE.as_uri()}"
        yield "# Drafted by `recall init`. Settle each marked doubt, then run `recall check`."
        name = re.sub(r"[^A-Za-z0-9]+", "_", folder.name).strip("_")[:60] or "recommender"
        yield f"name: {_quoted(name)}  # in every table, and in the DAGs' ids"
        spans = [[guess.days for guess in kinds[kind] if guess.days] for kind in ("relevant", "retrieved")]
        spans = [own for own in spans if own]
        if not spans:
            yield from self.doubt("set start to the first day that the logs cover")
        start = max((min(first for first, _ in own) for own in spans), default=today)
        last = min((max(last for _, last in own) for own in spans), default=today)
        yield f"start: {start}  # the first day of the logs"
        if last < start:
            yield from self.doubt("the relevant and the retrieved logs have no day in common")
        elif (today - last).days > _FINISHED_AFTER_DAYS:
            yield from self.doubt(f"the logs stop on {last}. Remove end if more days will come")
            yield f"end: {last}"
        if spans and 0 <= (last - start).days < _LOOKBACK_DAYS:
            yield from self.doubt(f"the logs are too short for the usual lookback of {_LOOKBACK_DAYS} days")
            yield f"lookback_days: {max(0, (last - start).days - 1)}"
        yield "timezone: UTC  # of days, and of times that have no offset"
        yield "# warehouse: ${WAREHOUSE_URL}  # postgresql://...; without it, a SQLite file in .recall/"

    def logs(self, kinds: dict[str, list[Guess]]) -> Iterator[str]:
        yield "\nrelevant:  # the events that make a match relevant, from anywhere on the site"
        by_name: dict[str, list[Guess]] = {}
        for guess in kinds["relevant"]:
            by_name.setdefault(_name_of(guess), []).append(guess)
        for name, guesses in by_name.items() or [("click", [])]:
            yield f"  {_quoted(name)}:"
            yield from self._members(guesses, "relevant", "    ")
        yield "\nretrieved:  # what each provider retrieved"
        yield from self._members(kinds["retrieved"], "retrieved", "  ")

    def _members(self, guesses: list[Guess], kind: str, indent: str) -> Iterator[str]:
        if not guesses:
            yield from self.doubt(f"no file looked like a {kind} log. Give its path", indent)
            yield f'{indent}path: "{kind}/{{day}}.csv"'
        first_day = min((guess.days[0] for guess in guesses if guess.days), default=None)
        for guess in guesses:
            keys, doubts = _keys(guess, kind)
            if guess.days and guess.days[0] != first_day:
                keys["start"] = str(guess.days[0])
            for text in doubts:
                yield from self.doubt(text, indent, guess.files.pattern)
            first, rest = ("- ", "  ") if len(guesses) > 1 else ("", "")
            for number, (key, value) in enumerate(keys.items()):
                yield f"{indent}{rest if number else first}{key}: {_quoted(value)}"
            if kind == "relevant" and (others := _other_columns(guess, keys)):
                yield f"{indent}{rest}# keep: {_quoted(others)}  # attributes, to name in segments"

    def suggestions(self, kinds: dict[str, list[Guess]]) -> Iterator[str]:
        """The other logs, commented out: their order, windows and meaning are the user's to say."""

        def flow(guess: Guess, kind: str) -> str:
            return _quoted(_keys(guess, kind)[0])

        if kinds["stage"]:
            yield "\n# stages:  # after retrieval; put them in order"
            yield from (f"#   {_name_of(guess)}: {flow(guess, 'stage')}" for guess in kinds["stage"])
        if kinds["signal"]:
            yield "\n# signals:  # what follows a match, and how many days it may take"
            yield from (
                f"#   {_name_of(guess)}: {{maturity_days: 7, log: {flow(guess, 'signal')}}}"
                for guess in kinds["signal"]
            )
        if sides := [(side, guess) for side in ("users", "items") for guess in kinds[side][:1]]:
            yield "\n# attributes:"
            yield from (f"#   {side}: {flow(guess, side)}" for side, guess in sides)
        for guess in kinds["assignments"][:1]:
            yield f"\n# assignments: {flow(guess, 'assignments')}"
        for guess in kinds["unknown"]:
            why = guess.doubts[-1] if guess.doubts else "no column looks like a user or an item"
            yield from self.doubt(f"{guess.files.pattern} is left out: {why}")
        yield '\n# alerts: {notify: ["${SLACK_URL}"]}  # Apprise URLs'


def _keys(guess: Guess, kind: str) -> tuple[dict[str, object], list[str]]:
    needed = {"users": ["user"], "items": ["item"], "assignments": ["user", "time", "experiment", "variant"]}.get(
        kind, ["user", "item", "time"]
    )
    found = dict(guess.columns)
    if kind == "relevant":
        found["attributed_to"] = next(iter(likely_columns("attributed_to", guess.names)), "attributed_to")
    elif kind == "items" and "time" in found:
        found.setdefault("created_at", found["time"])
    roles = [*needed, *_ROLES.get(kind, ()), *(("created_at", "title") if kind == "items" else ())]
    columns = {role: found[role] for role in roles if role in found and normal(found[role]) != getattr(Columns(), role)}
    doubts = list(guess.doubts)
    if guess.names and (missing := [role for role in needed if role not in found]):
        example = ", ".join(f"{role}: ..." for role in missing)
        doubts.append(f"add {example} to columns. It has {', '.join(name[:40] for name in guess.names[:30])}")
    if source := columns.pop("attributed_to", None):
        if normal(source) == "source":
            doubts.append(
                f"if {source} names the provider that led to the event, add attributed_to: {source} to columns"
            )
        else:
            columns["attributed_to"] = source
    keys: dict[str, object] = {"path": guess.files.pattern, **({"columns": columns} if columns else {}), **guess.keys}
    if kind == "retrieved" and "provider" not in found:
        keys["provider"] = _name_of(guess)
        doubts.append("no column looks like a provider, so all rows get one name. If there is one, name it in columns")
    if kind in ("users", "items"):
        keys["keep"] = _other_columns(guess, keys)
    return keys, doubts


def _other_columns(guess: Guess, keys: dict[str, object]) -> list[str]:
    used = {guess.columns.get(role) for role in ("user", "item", "time", "created_at", "title")} | {"attributed_to"}
    return [name for name in guess.names if name not in used and _quoted(name) not in _quoted(keys.get("columns"))][:10]
