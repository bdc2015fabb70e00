"""Reads an undeployed retriever's candidates once, and joins them to a range's matches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from recall.analysis.matches import Flags
from recall.analysis.quotas import Ranks
from recall.analysis.replay import Replay
from recall.core.days import between, shift
from recall.core.errors import NoResult, UsageError, first_line
from recall.core.names import RETRIEVED
from recall.core.queries import query, subquery
from recall.core.wording import counted
from recall.engines.duckdb.formats import format_named
from recall.engines.duckdb.reader import Reader
from recall.settings import Settings, SourceConfig
from recall.settings.log import Columns, LogSettings
from recall.sources import Part, open_source
from recall.sources.profile import Profile, refusal

_NAME = "candidates"


class ArrowStream(Protocol):
    """A data frame of pandas, Polars or Arrow."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


CandidateLog = str | PathLike[str] | pd.DataFrame | ArrowStream


@dataclass(frozen=True)
class Candidates:
    ranks: Ranks
    """With one row."""
    has_user: Flags
    """For each match, whether its user has any candidates."""
    days: list[date]
    """Those with candidates, from the first match's lookback to the last match."""
    is_ranked: bool
    notes: list[str]


def read_candidates(replay: Replay, log: CandidateLog) -> Candidates:
    context, dates = replay.context, replay.selection.dates
    settings, db, reader = context.settings, context.db, Reader(context.db, None)
    first, last = shift(dates[0], -replay.lookback), dates[-1]
    is_path = isinstance(log, str | PathLike)
    path = fspath(log) if isinstance(log, str | PathLike) else _written(log, context.scratch / "frame.parquet")
    plain = _source(settings, path)
    # A file's date may be in another zone than the days are.
    parts = _parts(plain, between(shift(first, -1), shift(last, 1)))
    forms, profiles, retrievals = list(_forms(settings, plain, parts[0])), [], db.temporary("from no_retrievals")
    events, lead = subquery("questions/candidate_events"), str(settings.lead_microseconds)
    reach = np.zeros((2, len(replay.matches)), bool)
    for part in context.track(parts, "Reading the candidates"):
        profile, forms = _parse(reader, forms, part, settings.max_rejected)
        profiles.append(profile if is_path else replace(profile, name="The data frame"))
        if profile.error:
            break
        if not profile.slices:
            continue
        sql = query("dataset/retrievals", events=events, matches=replay.numbered, retrieved_on="events.day", lead=lead)
        db.run(f"insert into {retrievals} by name {sql}", stage=RETRIEVED, first=first, last=last)
        found = db.run(
            query("questions/candidate_reach", events=events, numbered=replay.numbered), first=first, last=last
        ).fetchnumpy()
        reach[:, found["match"]] |= np.array([found["has_user"], found["has_item"]], bool)
    if problem := refusal(profiles, settings.max_rejected):
        raise UsageError(f"The candidates cannot be read. {problem}")
    slices = [piece for profile in profiles for piece in profile.slices]
    days = sorted({piece.day for piece in slices if first <= piece.day <= last})
    if not days:
        own = (
            f"are of {min(each.day for each in slices)}..{max(each.day for each in slices)}" if slices else "are empty"
        )
        raise NoResult(
            f"The candidates {own}. Only those of {first}..{last} could cover a match of {replay.selection.span}."
        )
    if not reach[0].any():
        raise NoResult(
            f"No user of the candidates has a match on {replay.selection.span}. Check how their ids are spelt."
        )
    notes = [] if reach[1].any() else ["No item of the candidates is that of any match. Check how their ids are spelt."]
    ranks = replay.ranks_in(retrievals, [_NAME], replay.lookback)
    return Candidates(ranks, reach[0], days, any(each.ranked for each in slices), [*notes, *_warnings(profiles)])


def _written(frame: pd.DataFrame | ArrowStream, file: Path) -> str:
    try:
        pq.write_table(pa.table(frame), file)
    except (pa.ArrowException, TypeError, ValueError) as error:
        raise UsageError(
            f"The candidates must be a path, or a data frame with one type in each column: {first_line(error)}"
        ) from None
    return str(file)


def _source(settings: Settings, path: str) -> SourceConfig:
    """With the default names of columns. A relative path starts where the user is, not at the settings."""
    try:
        spec = LogSettings(path=path, provider=_NAME)
    except ValidationError as error:
        raise UsageError(
            f"The candidates' path is wrong: {error.errors()[0]['msg'].removeprefix('Value error, ')}"
        ) from None
    return replace(
        settings.stage_logs[RETRIEVED].sources[0], log=_NAME, spec=spec, columns=Columns(), folder=Path.cwd()
    )


def _parts(source: SourceConfig, dates: Sequence[date]) -> list[Part]:
    listed = open_source(source).listing(dates)
    if table := next((each for each in listed.values() if each.table_format), None):
        raise UsageError(table.table_refusal)
    parts = [Part(name, version, day) for day, own in listed.items() for name, version in sorted(own.versions.items())]
    if not parts:
        days = f" for {dates[0]}..{dates[-1]}" if source.spec.dated else ""
        raise UsageError(f"There is no file at {source.spec.path}{days}.")
    return parts


def _forms(settings: Settings, plain: SourceConfig, first: Part) -> Iterator[SourceConfig]:
    """As each member of the retrieved log is read, with its `where` and then without, and last with the defaults."""
    changes: dict[str, Any] = {"path": plain.spec.path, "provider": _NAME, "url": None, "query": None}
    changes |= {"format": None, "compression": None} if format_named(first.name) else {}
    for member in settings.stage_logs[RETRIEVED].sources:
        for where in dict.fromkeys([member.spec.where, None]):
            yield replace(plain, spec=member.spec.model_copy(update=changes | {"where": where}), columns=member.columns)
    yield plain


def _parse(
    reader: Reader, forms: list[SourceConfig], part: Part, max_rejected: float
) -> tuple[Profile, list[SourceConfig]]:
    """Also returns the forms for the next file: the first that gives events holds for all the rest."""
    faulty = []
    for form in forms:
        profile = reader.parse(form, part)
        if profile.slices and not refusal([profile], max_rejected):
            return profile, [form]
        faulty.append(profile)
    # The form that read furthest says best what is wrong.
    return replace(
        min(faulty, key=lambda each: bool(each.error)), slices=faulty[0].slices if len(forms) == 1 else ()
    ), forms


def _warnings(profiles: Sequence[Profile]) -> Iterator[str]:
    if rejected := [each for each in profiles if each.rejected]:
        count = counted(sum(each.rejected for each in rejected), "row")
        yield f"Could not read {count} of the candidates. {rejected[0].name}: {rejected[0].first_rejected}"
    if any(each.low_ranks for each in profiles):
        yield "Some candidates have a rank below the retrieved log's first_rank, and count as the best."
