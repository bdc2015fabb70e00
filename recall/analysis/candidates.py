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

from recall.analysis.quotas import Ranks
from recall.analysis.replay import Replay
from recall.core.days import between, shift
from recall.core.errors import NoResult, UsageError, first_line
from recall.core.names import RETRIEVED
from recall.core.queries import query
from recall.core.statistics import Flags
from recall.core.wording import counted
from recall.engines.duckdb.formats import format_named
from recall.engines.duckdb.reader import Reader
from recall.settings import Settings, SourceConfig
from recall.settings.log import Columns, LogSettings
from recall.sources import Part, open_source
from recall.sources.profile import Profile, refusal

_NAME = "candidates"
_SETTINGS = "They have no settings of their own: give them the retrieved log's form, or user_id, item_id and timestamp."
_CHECK_IDS = "Check how their ids are spelt."


class ArrowStream(Protocol):
    """A data frame of pandas, Polars or Arrow."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


CandidateLog = str | PathLike[str] | Sequence[str | PathLike[str]] | pd.DataFrame | ArrowStream


@dataclass(frozen=True)
class Candidates:
    ranks: Ranks
    is_served: Flags
    """For each match, whether its user has any within its lookback."""
    days: list[date]
    """Those with candidates, from the first match's lookback to the last match."""
    notes: list[str]


def read_candidates(replay: Replay, log: CandidateLog) -> Candidates:
    context, dates = replay.context, replay.selection.dates
    settings, db, reader = context.settings, context.db, Reader(context.db, None)
    window = {"first": shift(dates[0], -replay.lookback), "last": dates[-1]}
    log = [log] if isinstance(log, str | PathLike) else log
    if isinstance(log, Sequence) and not all(isinstance(each, str | PathLike) for each in log):
        raise UsageError("The candidates must be a path, a list of paths or one data frame.")
    paths = log if isinstance(log, Sequence) else [_written(log, context.scratch / "frame.parquet")]
    sources = [_source(settings, fspath(path)) for path in paths]
    # A file's date may be in another zone than the days are.
    parts = [
        part for each in sources for part in _parts(each, between(shift(window["first"], -1), shift(dates[-1], 1)))
    ]
    forms, profiles = list(_forms(settings, sources[0], parts[0])), []
    inputs = {"events": "(from parsed where outcome = 'event' and day between $first and $last)"}
    inputs["matches"] = replay.as_logged
    joined = query("dataset/retrievals", retrieved_on="events.day", lead=str(settings.lead_microseconds), **inputs)
    retrievals, reach = db.temporary("from no_retrievals"), np.zeros((3, len(replay.matches)), bool)
    left_out = 0
    for part in context.track(parts, "Reading the candidates"):
        profile, forms = _parse(reader, forms, part, settings.max_rejected)
        profiles.append(profile if isinstance(log, Sequence) else replace(profile, name="The data frame"))
        if profile.error:
            break
        if profile.slices:
            left_out += db.rows("select count(*) from parsed where outcome = 'left out' and starts_row")[0][0]
            db.run(f"insert into {retrievals} by name {joined}", stage=RETRIEVED, **window)
            found = db.run(
                query("questions/candidate_reach", **inputs), lookback=replay.lookback, **window
            ).fetchnumpy()
            for flags, name in zip(reach, ("has_user", "has_item", "is_served"), strict=True):
                flags[found["match"][np.array(found[name], bool)]] = True
    if problem := refusal(profiles, settings.max_rejected):
        raise UsageError(f"The candidates cannot be read. {problem} {_SETTINGS}")
    days = _days_within(profiles, replay.selection.span, **window)
    if not reach[0].any():
        raise NoResult(f"No user of the candidates has a match on {replay.selection.span}. {_CHECK_IDS}")
    notes = [] if reach[1].any() else [f"No item of the candidates is that of any match. {_CHECK_IDS}"]
    if left_out:
        notes.append(f"The retrieved log's where left out {counted(left_out, 'row')} of the candidates.")
    if rejected := [each for each in profiles if each.rejected]:
        count = counted(sum(each.rejected for each in rejected), "row")
        notes.append(f"Could not read {count} of the candidates. {rejected[0].name}: {rejected[0].first_rejected}")
    if any(each.low_ranks for each in profiles):
        notes.append("Some candidates have a rank below the retrieved log's first_rank, and count as the best.")
    return Candidates(replay.ranks_in(retrievals, [_NAME], replay.lookback)[0], reach[2], days, notes)


def _days_within(profiles: Sequence[Profile], span: str, first: date, last: date) -> list[date]:
    days = sorted({piece.day for profile in profiles for piece in profile.slices})
    if within := [day for day in days if first <= day <= last]:
        return within
    own = f"are of {days[0]}..{days[-1]}" if days else "have no rows"
    raise NoResult(f"The candidates {own}. Only those of {first}..{last} could cover a match of {span}.")


def _written(frame: pd.DataFrame | ArrowStream, file: Path) -> str:
    try:
        pq.write_table(pa.table(_with_mixed_columns_as_text(frame) if isinstance(frame, pd.DataFrame) else frame), file)
    except (pa.ArrowException, TypeError, ValueError) as error:
        raise UsageError(
            f"The candidates must be a path, or a data frame with one type in each column: {first_line(error)}"
        ) from None
    return str(file)


def _with_mixed_columns_as_text(frame: pd.DataFrame) -> pd.DataFrame:
    mixed = [name for name, column in frame.items() if pd.api.types.infer_dtype(column).startswith("mixed")]
    return frame.astype({name: "string" for name in mixed if not frame[name].map(pd.api.types.is_list_like).any()})


def _source(settings: Settings, path: str) -> SourceConfig:
    """With the default names of columns. A relative path starts where the user is, not at the settings."""
    try:
        spec = LogSettings(path=path, provider=_NAME)
    except ValidationError as error:
        raise UsageError(
            f"The candidates' path is wrong: {error.errors()[0]['msg'].removeprefix('Value error, ')}"
        ) from None
    return replace(
        settings.stage_logs[RETRIEVED].sources[0],
        log=_NAME,
        spec=spec,
        columns=Columns(),
        folder=Path.cwd(),
        needs_requests=False,
    )


def _parts(source: SourceConfig, dates: Sequence[date]) -> list[Part]:
    listed = open_source(source).listing(dates)
    if problem := next((each.refusal for each in listed.values() if each.refusal), None):
        raise UsageError(problem)
    parts = [part for day, own in listed.items() for part in sorted(own.within(dates[0], dates[-1]).parts(day))]
    if not parts:
        days = f" for {dates[0]}..{dates[-1]}" if source.spec.dated else ""
        raise UsageError(f"There is no file at {source.spec.path}{days}.")
    return parts


def _forms(settings: Settings, plain: SourceConfig, first: Part) -> Iterator[SourceConfig]:
    """As each member of the retrieved log is read, with its `where` and then without, and last with the defaults."""
    changes: dict[str, Any] = {"path": plain.spec.path, "provider": _NAME, "url": None, "query": None, "catalog": None}
    changes |= {"format": None, "compression": None} if format_named(first.name) else {}
    for member in settings.stage_logs[RETRIEVED].sources:
        for where in dict.fromkeys([member.spec.where, None]):
            yield replace(plain, spec=member.spec.model_copy(update=changes | {"where": where}), columns=member.columns)
    # Times with no zone and ranks still mean what they do in that log.
    own = settings.stage_logs[RETRIEVED].sources[0].spec
    yield replace(plain, spec=plain.spec.model_copy(update={"timezone": own.timezone, "first_rank": own.first_rank}))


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
