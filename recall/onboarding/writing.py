"""Spells guesses as the lines of a commented `recall.yaml`."""

import json
import re
import textwrap
from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from pathlib import Path

from recall.core.days import shift
from recall.onboarding.grouping import FileGroup
from recall.onboarding.guessing import FINISHED_AFTER_DAYS, Guess
from recall.onboarding.names import likely_columns, names_a_sample
from recall.onboarding.sorting import Kinds, name_of
from recall.settings import SCHEMA_FILE, Settings
from recall.settings.fields import normal
from recall.settings.log import Columns

MARK = "CHECK"
_LOOKBACK_DAYS = Settings.model_fields["lookback_days"].default
_ROLES = {"relevant": ("attributed_to",), "retrieved": ("provider", "rank", "request")}
_NEEDED = {"users": ["user"], "items": ["item"], "assignments": ["user", "time", "experiment", "variant"]}
_NEEDED |= {"user_links": ["user", "alias"], "item_links": ["item", "alias"]}


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class Writer:
    def __init__(self) -> None:
        self.doubts: list[str] = []

    def doubt(self, text: str, indent: str = "", about: str = "") -> Iterator[str]:
        text = " ".join(text.split()).rstrip(".")
        self.doubts.append(f"{about}: {text}." if about and not text.startswith(about) else f"{text}.")
        return (f"{indent}# {line}" for line in textwrap.wrap(f"{MARK}: {text}.", 110))

    def head(self, folder: Path, kinds: Kinds, today: date) -> Iterator[str]:
        yield f"# yaml-language-server: $schema={SCHEMA_FILE.as_uri()}"
        yield "# Drafted by `recall init`. Settle each marked doubt, then run `recall check`."
        name = re.sub(r"[^A-Za-z0-9]+", "_", folder.name).strip("_")[:60] or "recommender"
        yield f"name: {_quoted(name)}  # in every table, and in the DAGs' ids"
        events = [*kinds["relevant"], *kinds["retrieved"]]
        spans = [[guess.days for guess in kinds[kind] if guess.days] for kind in ("relevant", "retrieved")]
        spans = [own for own in spans if own]
        if not spans:
            yield from self.doubt("set start to the first day that the logs cover")
        start = max((min(first for first, _ in own) for own in spans), default=today)
        last = min((max(last for _, last in own) for own in spans), default=today)
        yield f"start: {start}  # the first day of the logs"
        if last < start:
            yield from self.doubt("the relevant and the retrieved logs have no day in common")
        elif (today - last).days > FINISHED_AFTER_DAYS:
            is_partial = any(guess.stops_early and guess.days and guess.days[1] == last for guess in events)
            stop = f"partway through {last}" if is_partial else f"on {last}"
            yield from self.doubt(f"the logs stop {stop}. Remove end if more days will come")
            last = max(start, shift(last, -is_partial))
            yield f"end: {last}"
        if spans and 0 <= (last - start).days < _LOOKBACK_DAYS:
            yield from self.doubt(f"the logs are too short for the usual lookback of {_LOOKBACK_DAYS} days")
            yield f"lookback_days: {max(0, (last - start).days - 1)}"
        if any(guess.impressions for guess in events):
            yield from self.doubt(
                "a relevant event has the time of its impression, so a retrieval at the same instant counts. "
                "What was shown is less than what was retrieved: name the providers' own log if there is one"
            )
            yield "min_lead_seconds: 0"
        if 0 < len(local := [guess.files.pattern for guess in events if guess.zoneless]) < len(events):
            yield from self.doubt(f"the times in {local[0]} have no offset. Unless they are UTC, set timezone")
        yield "timezone: UTC  # of days, and of times that have no offset"
        yield "# warehouse: ${WAREHOUSE_URL}  # postgresql://...; without it, a SQLite file in .recall/"

    def logs(self, kinds: Kinds) -> Iterator[str]:
        yield "\nrelevant:  # what users chose, anywhere on the site: these events make the matches"
        by_name: dict[str, list[Guess]] = {}
        for guess in kinds["relevant"]:
            by_name.setdefault(name_of(guess), []).append(guess)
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
        sequels = _in_sequence(guesses)
        for guess in guesses:
            keys, doubts = _keys(guess, kind)
            if sequels and "provider" in keys:
                keys["provider"] = name_of(sequels[0])
            if guess.days and guess in sequels[:-1]:
                keys |= {"end": str(guess.days[1]), "complete": True}
            if guess.days and guess.days[0] != first_day:
                keys["start"] = str(guess.days[0])
            for text in doubts:
                yield from self.doubt(text, indent, guess.files.pattern)
            first, rest = ("- ", "  ") if len(guesses) > 1 else ("", "")
            for number, (key, value) in enumerate(keys.items()):
                yield f"{indent}{rest if number else first}{key}: {_quoted(value)}"
            if kind == "relevant" and (others := _other_columns(guess, keys)):
                yield f"{indent}{rest}# keep: {_quoted(others)}  # attributes, to name in segments"

    def suggestions(self, kinds: Kinds) -> Iterator[str]:
        """The other logs, commented out: their order, windows and meaning are the user's to say."""

        def flow(guess: Guess, kind: str) -> str:
            return _quoted(_keys(guess, kind)[0])

        if kinds["stage"]:
            yield "\n# stages:  # after retrieval; put them in order"
            yield from (f"#   {name_of(guess)}: {flow(guess, 'stage')}" for guess in kinds["stage"])
        if kinds["signal"]:
            yield "\n# signals:  # what follows a match, and how many days it may take"
            yield from (
                f"#   {name_of(guess)}: {{maturity_days: 7, log: {flow(guess, 'signal')}}}" for guess in kinds["signal"]
            )
        if sides := [(side, guess) for side in ("users", "items") for guess in kinds[side][:1]]:
            yield "\n# attributes:"
            yield from (f"#   {side}: {flow(guess, side)}" for side, guess in sides)
        if sides := [(side, guess) for side in ("user", "item") for guess in kinds[f"{side}_links"][:1]]:
            yield "\n# aliases:  # each alias counts as the id that it is linked to"
            yield from (f"#   {side}s: {flow(guess, f'{side}_links')}" for side, guess in sides)
        if any(likely_columns("request", guess.names) for guess in kinds["retrieved"]):
            yield "\n# requests: {horizon_minutes: 60}  # also measure recall for each request"
        if sign := next(
            (n for g in kinds["retrieved"] for n in (g.files.pattern, *g.names) if names_a_sample(n)), None
        ):
            yield from self.doubt(f"{sign} suggests a sample. If it is of users set population, and else requests")
            yield "# population: served"
        for guess in kinds["assignments"][:1]:
            yield f"\n# assignments: {flow(guess, 'assignments')}"
        for guess in kinds["unknown"]:
            yield from self.doubt(left_out(guess))
        yield '\n# alerts: {notify: ["${SLACK_URL}"]}  # Apprise URLs'


def _in_sequence(guesses: list[Guess]) -> list[Guess]:
    """In order, if they are one table in several files: the same columns, each for the days after another's."""
    ordered = sorted(guesses, key=lambda guess: guess.days or ())
    follow = (
        a.names == b.names and a.days and b.days and a.days[0] < b.days[0] >= a.days[1] for a, b in pairwise(ordered)
    )
    return ordered if all(follow) else []


def left_out(guess: Guess) -> str:
    why = guess.doubts[-1] if guess.doubts else "no column looks like a user or an item"
    return f"{guess.files.pattern} is left out: {why.rstrip('.')}"


def _keys(guess: Guess, kind: str) -> tuple[dict[str, object], list[str]]:
    needed, found = _NEEDED.get(kind, ["user", "item", "time"]), dict(guess.columns)
    if role := {"relevant": "attributed_to", "retrieved": "request"}.get(kind):
        found[role] = next(iter(likely_columns(role, guess.names)), role)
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
    keys: dict[str, object] = {**_location(guess.files), **({"columns": columns} if columns else {}), **guess.keys}
    if kind == "retrieved" and "provider" not in found:
        keys["provider"] = name_of(guess)
        doubts.append("no column looks like a provider, so all rows get one name. If there is one, name it in columns")
    if kind in ("users", "items"):
        keys["keep"] = _other_columns(guess, keys)
    return keys, doubts


def _location(files: FileGroup) -> dict[str, object]:
    if not files.metadata_file:
        return {"path": files.pattern}
    # Catalogs keep a table in a folder of its namespace, and some add an id to its name.
    *_, namespace, name = ["default", *filter(None, files.pattern.split("/"))]
    table = f"{namespace.removesuffix('.db')}.{re.sub(r'-[0-9a-f]{32}$', '', name)}"
    return {"catalog": {"uri": "${CATALOG_URL}"}, "table": table}


def _other_columns(guess: Guess, keys: dict[str, object]) -> list[str]:
    used = {guess.columns.get(role) for role in ("user", "item", "time")} | {"attributed_to", "created_at", "title"}
    used |= set(guess.impressions or ())
    return [name for name in guess.names if name not in used and _quoted(name) not in _quoted(keys.get("columns"))][:10]
