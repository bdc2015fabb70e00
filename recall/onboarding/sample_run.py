"""Tries the logs as a run would read them, for their last days, in a workspace that is then thrown away."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import date, datetime
from pathlib import Path

from recall.core.days import between, describe, instant_at, shift
from recall.core.errors import QueryChanged
from recall.core.names import RETRIEVED
from recall.core.progress import Track
from recall.core.rows import Row
from recall.core.temporary import temporary_folder
from recall.core.wording import sentence
from recall.onboarding.id_overlap import Findings, IdOverlap
from recall.pipeline.context import StepContext
from recall.pipeline.extract import Extraction
from recall.pipeline.query_costs import describe_next_run
from recall.planning.arrival import Arrivals
from recall.planning.scope import Scope
from recall.settings import Log, Role, Settings, SourceConfig
from recall.sources import UNDATED, Listing, Snapshots, open_source
from recall.sources.catalog import History
from recall.workspace import open_workspace


def sample_run(settings: Settings, now: datetime, track: Track) -> Findings:
    last = min(Scope().last_day_over(settings, now), settings.end or date.max)
    sources = [source for source in settings.sources if not source.spec.query]
    snapshots: Snapshots = {}
    listed = {source: open_source(source, snapshots).listing(between(settings.start, last)) for source in sources}
    with temporary_folder() as folder, ExitStack() as stack:
        narrowed = _narrowed(settings, {source: _dates(own, last) for source, own in listed.items()}, last, folder)
        workspace = open_workspace(narrowed)
        workspace.prepare()
        context = stack.enter_context(closing(StepContext(narrowed, workspace, track, workspace.scratch, persist=True)))
        extraction = Extraction(context, Scope(), now, {}, snapshots)
        extraction.refresh(look_everywhere=True)
        arrivals, findings = extraction.arrivals(), Findings()
        last = min(last, narrowed.end or last)
        for log in settings.logs:
            for source in log.sources:
                files = {day: len(own.versions) for day, own in listed.get(source, {}).items()}
                _describe(source, files, extraction.catalog[source.id], between(settings.start, last), findings)
                for snapshot in filter(None, (own.snapshot for own in listed.get(source, {}).values())):
                    findings.logs[-1]["snapshot"] = snapshot
                    findings.notes.append(f"The log {source.log} is read from {source.spec.path}: {snapshot}.")
            days = (day for day in between(narrowed.start, last) if not log.role.is_snapshot)
            findings.waiting += list(filter(None, (arrivals.shortfall(log, day) for day in days)))[-1:]
            with _unless_changed(findings):
                findings.events += _some_events(context, arrivals, log)
        blank = dict.fromkeys(name for row in findings.logs for name in row)
        findings.logs = [blank | row for row in findings.logs]
        with _unless_changed(findings):
            IdOverlap(context, arrivals, last, findings).measure()
    findings.notes += describe_next_run(settings, now)
    return findings


@contextmanager
def _unless_changed(findings: Findings) -> Iterator[None]:
    """A run would read such a date again."""
    try:
        yield
    except QueryChanged as change:
        findings.notes.append(f"Not everything could be tried. {sentence(str(change))}")


def _dates(listed: dict[date, Listing], last: date) -> list[date]:
    """Those of a dated log. Of a table, the days up to `last` that its files end on, if it tells them all."""
    days = [file.days for own in listed.values() for file in own.data_files.values()]
    ends = {min(each[1], last) for each in days if each and each[0] <= last} if all(days) else set()
    return sorted(ends or listed.keys() - {UNDATED})


def _narrowed(settings: Settings, dates: dict[SourceConfig, list[date]], last: date, workspace: Path) -> Settings:
    """The settings, for the last day that the dated logs share and the days that it needs."""
    logs = (*settings.relevant_logs, settings.stage_logs[RETRIEVED])
    dated = [[source for source in log.sources if source.spec.dated or dates.get(source)] for log in logs]
    ends = [max((dates.get(source, [last]) or [date.min])[-1] for source in own) for own in dated if own]
    changes: dict[str, object] = {"workspace": workspace, "dataset_retention_days": None}
    if ends := [end for end in ends if end != date.min]:
        first = shift(min(ends), -max(settings.lookback_days, settings.repeat_days))
        changes |= {"start": max(settings.start, first), "end": min(ends)}
    return settings.model_copy(update=changes)


def _describe(
    source: SourceConfig, files: dict[date, int], history: History, wanted: list[date], findings: Findings
) -> None:
    """`files` counts all that are listed, by date, and `history` holds those that were read."""
    spec, read = source.spec, list(history.parts)
    days = [day for file in read for day in file.days_seen if not source.role.is_snapshot]
    findings.logs.append(
        {
            "log": source.log,
            "path": "(a query)" if spec.query else spec.path,
            "files": max(sum(files.values()), len(read)),
            "read": len(read),
        }
        | {"events": sum(piece.events for file in read for piece in file.slices)}
        | {"anonymous": sum(file.anonymous for file in read), "rejected": sum(file.rejected for file in read)}
        | {"first_event": min(days, default=None), "last_event": max(days, default=None)}
    )
    findings.blocked += [each.refusal for each in history.deliveries.values() if each.refusal][-1:]
    findings.blocked += [days.reason for each in history.deliveries.values() for days in each.refused_days][-1:]
    no_file = f"The log {source.log} has no file at {spec.path}"
    if not any(files.values()) and not read and spec.empty_days != "any":
        findings.waiting.append(f"{no_file} for any day from start on." if spec.dated else f"{no_file}.")
    elif spec.dated and not (spec.query or source.role.is_snapshot or source.role is Role.ASSIGNMENTS):
        expected = (day for day in wanted if spec.exists_on(day) and not spec.may_be_empty(day))
        if missing := [day for day in expected if day not in files and day not in spec.lost_days]:
            findings.waiting.append(f"{no_file} for {describe(missing)[:300]}.")


def _some_events(context: StepContext, arrivals: Arrivals, log: Log) -> Iterator[Row]:
    days = arrivals.days_with_events(log)
    if log.role.is_snapshot or not days:
        return
    for row in context.engine_for(log.role).select("onboarding/events", [arrivals.on(log, days[-1])]).to_pylist():
        time = instant_at(row.pop("happened_at"), context.settings.zone)
        yield {"log": log.name, "time": str(time)} | row
