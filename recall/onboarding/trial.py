"""Tries the logs as a run would read them, for their last days, in a workspace that is then thrown away."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from recall.days import between, describe, shift
from recall.engines.duck import Duck
from recall.logs.listing import UNDATED, list_files
from recall.markers import RETRIEVED
from recall.planning.arrival import Arrivals
from recall.planning.cookbook import Cookbook
from recall.planning.plan import Decision
from recall.planning.recipes import Evidence
from recall.planning.scope import Scope
from recall.planning.units import State, Unit
from recall.progress import Track
from recall.queries import query
from recall.settings import Log, Role, Settings, Source
from recall.steps.bench import Bench
from recall.steps.dataset import build_dataset, find_matches
from recall.steps.extract import Extraction
from recall.wording import counted, percent
from recall.workspace import open_workspace

Row = dict[str, Any]
_LOW_SHARE = 0.05


@dataclass
class Trial:
    logs: list[Row] = field(default_factory=list)
    events: list[Row] = field(default_factory=list)
    correspondence: list[Row] = field(default_factory=list)
    day: date | None = None
    """The one whose matches were looked for in the other logs."""
    blocked: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def try_logs(settings: Settings, now: datetime, track: Track) -> Trial:
    last = min(Scope().last_day_over(settings, now), settings.end or date.max)
    sources = [source for log in settings.logs for source in log.sources if not source.spec.query]
    listed = {source: list_files(source, between(settings.start, last)) for source in sources}
    with (
        TemporaryDirectory(prefix="recall-") as folder,
        closing(Duck(settings.memory_limit, Path(folder, "spill"))) as duck,
    ):
        narrowed = _narrowed(settings, {source: sorted(own) for source, own in listed.items()}, last, Path(folder))
        workspace = open_workspace(narrowed)
        workspace.prepare()
        bench = Bench(narrowed, workspace, duck, track, persist=True)
        extraction = Extraction(narrowed, workspace, lambda: bench, track, persist=True)
        extraction.refresh(Scope(), now, look_everywhere=True)
        trier = _Trier(bench, extraction, Arrivals(narrowed, extraction.catalog, extraction.stored, now.date()), last)
        for log in settings.logs:
            for source in log.sources:
                files = {day: len(own.signatures) for day, own in listed.get(source, {}).items()}
                trier.describe(source, files, settings.start)
            trier.show_events(log)
        trier.correspond()
        return trier.trial


def _narrowed(settings: Settings, dates: dict[Source, list[date]], last: date, workspace: Path) -> Settings:
    """The settings, for the last day that the dated logs share and the days that it needs."""
    logs = (*settings.relevant_logs, settings.stage_logs[RETRIEVED])
    dated = [[source for source in log.sources if source.spec.dated] for log in logs]
    ends = [max((dates.get(source, [last]) or [date.min])[-1] for source in own) for own in dated if own]
    changes: dict[str, object] = {"workspace": workspace, "dataset_retention_days": None}
    if ends := [end for end in ends if end != date.min]:
        first = shift(min(ends), -max(settings.lookback_days, settings.repeat_days))
        changes |= {"start": max(settings.start, first), "end": min(ends)}
    return settings.model_copy(update=changes)


class _Trier:
    def __init__(self, bench: Bench, extraction: Extraction, arrivals: Arrivals, last: date) -> None:
        self._bench, self._settings, self._extraction, self._arrivals = bench, bench.settings, extraction, arrivals
        self._last = min(last, bench.settings.end or last)
        self.trial = Trial()

    def describe(self, source: Source, files: dict[date, int], start: date) -> None:
        spec, batches = source.spec, self._extraction.catalog[source.id]
        read = [file for batch in batches.values() for file in batch.files]
        days = [day for file in read for day in file.days_seen if not source.role.is_snapshot]
        self.trial.logs.append(
            {"log": source.log, "path": spec.path, "files": max(sum(files.values()), len(read)), "read": len(read)}
            | {"events": sum(piece.events for file in read for piece in file.slices)}
            | {"anonymous": sum(file.anonymous for file in read), "rejected": sum(file.rejected for file in read)}
            | {"first_event": min(days, default=None), "last_event": max(days, default=None)}
        )
        self.trial.blocked += [batch.refusal for batch in batches.values() if batch.refusal][-1:]
        if not files and not read and spec.empty_days != "any":
            self.trial.waiting.append(f"The log {source.log} has no file at {spec.path} from {start} on.")
        elif (
            spec.dated
            and UNDATED not in files
            and not (spec.query or source.role.is_snapshot or source.role is Role.ASSIGNMENTS)
        ):
            expected = (day for day in between(start, self._last) if spec.exists_on(day) and not spec.may_be_empty(day))
            if missing := [day for day in expected if day not in files and day not in spec.lost_days]:
                self.trial.waiting.append(
                    f"The log {source.log} has no file at {spec.path} for {describe(missing)[:300]}."
                )

    def show_events(self, log: Log) -> None:
        days = self._arrivals.days_with_events(log)
        if log.role.is_snapshot or not days:
            return
        log_day = self._arrivals.on(log, days[-1])
        for row in self._bench.engine_for(log.role).select("onboarding/events", [log_day]).to_pylist():
            time = datetime.fromtimestamp(0, UTC) + timedelta(microseconds=row.pop("happened_at"))
            self.trial.events.append({"log": log.name, "time": str(time.astimezone(self._settings.zone))} | row)

    def correspond(self) -> None:
        settings, arrivals, trial = self._settings, self._arrivals, self.trial
        relevant = {day for log in settings.relevant_logs for day in arrivals.days_with_events(log)}
        retrieved = set(arrivals.days_with_events(settings.stage_logs[RETRIEVED]))
        shared = [day for day in relevant & retrieved if settings.start <= day <= self._last]
        if not shared:
            if relevant and retrieved:
                trial.blocked.append(
                    f"No day of {settings.start}..{self._last} has both relevant events "
                    f"({min(relevant)}..{max(relevant)}) and retrievals ({min(retrieved)}..{max(retrieved)}). "
                    "Check start, end, and each log's time and time_format."
                )
            return
        trial.day = max(shared)
        cookbook = Cookbook(settings, arrivals, self._extraction.stored)
        base = cookbook.base(trial.day, None, recapture=False)
        if base.hold and base.hold.state is State.BLOCKED and base.hold.reason not in trial.blocked:
            trial.blocked.append(base.hold.reason)
        stages = [cookbook.with_stage(base.evidence, stage, None).evidence for stage in settings.stages]
        decisions = [Decision(Unit(trial.day), State.DUE, None, trial.day, evidence=[base.evidence, *stages])]
        trial.blocked += find_matches(self._bench, decisions).values()
        build_dataset(self._bench, decisions)
        self._bench.open("matches", [base.evidence.matches.partition])
        for evidence in (base.evidence, *stages):
            trial.correspondence += self._with_stage(evidence)
        for log in (*settings.signal_logs.values(), *settings.attribute_logs, *filter(None, [settings.assignment_log])):
            trial.correspondence += self._with_narrow(log, trial.day)

    def _with_stage(self, evidence: Evidence) -> Iterator[Row]:
        stage, trial = evidence.touches.stage, self.trial
        self._bench.open("touches", [evidence.touches.partition])
        [found] = self._bench.duck.arrow(query("onboarding/correspondence")).to_pylist()
        matches = found["matches"]
        for what in ("user", "item") if stage == RETRIEVED else ():
            yield _share(stage, f"matches whose {what} occurs in it", found[what], matches)
            if matches and found[what] < _LOW_SHARE * matches:
                (trial.remarks if found[what] or matches < 10 else trial.blocked).append(
                    f"{found[what]:,} of {counted(matches, 'match', 'matches')} have their {what} in the retrieved "
                    f"log, so the ids may not correspond. Compare the events, and check columns: {{{what}: ...}}."
                )
        yield _share(stage, "matches whose pair occurs in it", found["pair"], matches)
        yield _share(stage, "of those, before the match", found["before"], found["pair"])
        if found["pair"] >= 10 and 2 * found["before"] < found["pair"]:
            fix = (
                "set min_lead_seconds: 0"
                if 2 * found["tied"] > found["pair"] - found["before"]
                else "check each log's timezone"
            )
            trial.remarks.append(
                f"Only {percent(found['before'] / found['pair'])} of the pairs in the log {stage} come before their "
                f"match, the rest typically {found['hours_late']:.1f} hours after it. If that is wrong, {fix}."
            )

    def _with_narrow(self, log: Log, day: date) -> Iterator[Row]:
        """A signal should follow a relevant event. Attributes and assignments should cover the matches."""
        bench, arrivals = self._bench, self._arrivals
        days = [day] if log.role is Role.SIGNAL else arrivals.days_with_events(log)
        bench.open_events("other", [arrivals.on(log, each) for each in days])
        if log.role is Role.SIGNAL:
            own = (
                arrivals.on(each, day)
                for each in self._settings.relevant_logs
                for day in arrivals.days_with_events(each)
            )
            bench.open_events("relevant", own)
            what, slots = (
                "events whose pair was relevant in the days read",
                {"rows": "other", "known": "relevant", "ids": "user_id, item_id"},
            )
        else:
            side = "item" if log.role is Role.ITEMS else "user"
            what, slots = (
                f"matches whose {side} occurs in it",
                {"rows": "matches", "known": "other", "ids": f"{side}_id"},
            )
        [(found, total)] = bench.duck.rows(query("onboarding/known_share", **slots))
        if total >= 10 and not found:
            self.trial.remarks.append(
                f"No id of the log {log.name} corresponds to a relevant event's. Check its columns."
            )
        yield _share(log.name, what, found, total)


def _share(log: str, what: str, count: int, total: int) -> Row:
    return {"log": log, "measure": what, "count": count, "of": total, "share": count / total if total else None}
