"""The Python API. The commands and Airflow's operators are its clients.

Each method imports what it needs, so that a run with nothing to do does not wait for pandas and SciPy.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from pydantic import PositiveFloat, PositiveInt

from recall import pipeline
from recall.alerts import failures, service
from recall.alerts.channels import Channel, open_channels
from recall.alerts.digest import enqueue_digest
from recall.alerts.store import watched_series
from recall.analysis.answer import Answer, Listing
from recall.analysis.caveats import of_level
from recall.analysis.selection import Period, Question
from recall.analysis.wording.requests import in_units_of
from recall.core.arguments import checked
from recall.core.days import parse_day, shift
from recall.core.errors import RecallError, UsageError, explained
from recall.core.names import ALL
from recall.core.process import collector_paused, restoring_warnings
from recall.core.progress import Track, track_in_log
from recall.core.steps import Step
from recall.core.units import Hold
from recall.core.wording import distinct_names
from recall.pipeline import RunResult, summary
from recall.planning.scope import Scope
from recall.settings import Settings
from recall.warehouse.database import reading, users_query
from recall.warehouse.dialects import Rows

if TYPE_CHECKING:
    from recall.analysis.candidates import CandidateLog

logger = logging.getLogger(__name__)

Day = date | str
"""A date, or its spelling as YYYY-MM-DD."""
Per = Literal["match", "request"]
Weight = Literal["count", "value"]
_DAYS_SHOWN = 7


class Selected(TypedDict, total=False):
    """The keywords that choose and weigh the matches of every question, as the options of the same names do."""

    start: Day | None
    end: Day | None
    last: int | None
    signal: str
    weight: Weight


@dataclass(frozen=True, repr=False)
class Run(Answer):
    """Its rows are the recall of the days that were run, what a dry run would do, or what a check found."""

    exit_code: int = 0
    """That of the command: 0 if all that is due is published, 3 if a log is awaited, and 4 if a day is blocked."""


@dataclass(frozen=True)
class Report:
    text: str
    """The whole document, in HTML or Markdown."""
    first_screen: str
    """What the command prints."""

    def __repr__(self) -> str:
        return self.first_screen


@restoring_warnings
class Project:
    """One recommender. A method raises `RecallError`, with the message that its command would print."""

    def __init__(self, settings: Settings, track: Track = track_in_log) -> None:
        self.settings, self._track = settings, track

    def __repr__(self) -> str:
        return f"recall.open({str(self.settings.file)!r})"

    def check(self) -> Run:
        """Try the settings, the last days of each log and the warehouse. Nothing is written."""
        from recall.onboarding.preflight import try_settings, try_storage
        from recall.onboarding.sample_run import sample_run

        settings, now = self.settings, datetime.now(UTC)
        Scope().check(settings, now)
        try_settings(settings)
        with explained():
            found = sample_run(settings, now, self._track)
        tables = {
            "log": Listing("The logs, and what their last days hold", found.logs),
            "event": Listing("Some events, as they were understood", found.events),
            "correspondence": Listing(f"How the logs correspond, for the matches of {found.day}", found.id_overlap),
        }
        rows = [{"subject": subject} | row for subject, table in tables.items() for row in table.rows]
        blank = dict.fromkeys(name for row in rows for name in row)
        labelled = {"Note": found.notes, "Waiting": found.waiting, "Blocked": found.blocked}
        notes = [f"{label}: {line}" for label, lines in labelled.items() for line in dict.fromkeys(lines)]
        exit_code = 4 if found.blocked else 3 if found.waiting else 0
        try:
            with explained():
                notes.append(try_storage(settings))
        except RecallError as error:  # What was found in the logs is still worth having.
            notes.append(str(error))
            exit_code = error.exit_code
        verdict = "" if exit_code else "A run can go ahead."
        return Run([blank | row for row in rows], verdict, notes, list(tables.values()), exit_code=exit_code)

    def run(self, *, as_of: Day | None = None, take_over: bool = False) -> Run:
        """Publish all that is due or out of date, and then alert."""
        return self._publish(Scope(_day(as_of), take_over=take_over))

    def backfill(
        self, start: Day, end: Day, *, as_of: Day | None = None, force: bool = False, dry_run: bool = False
    ) -> Run:
        """Bring a range of days up to date. It never notifies."""
        scope = Scope(_day(as_of), parse_day(start), parse_day(end), force)
        if not dry_run:
            return self._publish(scope)
        preview = pipeline.preview(self.settings, scope, track=self._track)
        rows = summary.dry_run_rows(preview)
        idle = "Nothing would be published." if preview.queries else "Nothing to do."
        said = "This was a dry run: nothing was written." if rows else idle
        return Run(rows, " ".join([*preview.queries, said]), exit_code=preview.plan.exit_code)

    def forget(self, users: str | int | Iterable[object], *, dry_run: bool = False) -> Answer:
        """Erase users from the warehouse and the workspace, under all their aliases, and keep them out for good."""
        from recall.analysis.wording.erasure import erasure_answer
        from recall.pipeline.erasure_requests import forget

        if hasattr(users, "columns"):
            raise UsageError("Give the column that holds the users' ids, and not the whole data frame.")
        each = users if isinstance(users, Iterable) and not isinstance(users, str | bytes) else [users]
        ids = [f"\\x{one.hex()}" if isinstance(one, bytes) else "" if one is None else str(one) for one in each]
        return erasure_answer(forget(self.settings, ids, self._track, dry_run=dry_run), dry_run=dry_run)

    def run_through(self, step: Step, scope: Scope) -> RunResult:
        """The pipeline up to one step, with no alerts: what one task of a scheduler does."""
        result = pipeline.run(self.settings, scope, through=step, track=self._track)
        if step is Step.LOAD:
            summary.log_outcome(result)
        else:
            summary.log_step(result.plan)
        return result

    def awaited(self, day: Day) -> Hold | None:
        """What a day still waits for, if anything."""
        return pipeline.awaited(self.settings, parse_day(day))

    def status(self, *, as_of: Day | None = None) -> Answer:
        """Each day's state, and why it is held."""
        preview = pipeline.preview(self.settings, Scope(_day(as_of)), track=self._track)
        rows, first = summary.status_rows(self.settings, preview), self.settings.first_reported_day
        return Answer(rows, "" if rows else f"The first reported day, {first}, is not over yet.")

    def series(self) -> Answer:
        """The series that alerts watch, and the smallest drop that they catch."""
        return Answer(watched_series(self.settings))

    def query(self, sql: str) -> Answer:
        """Run one SELECT on the reporting tables."""
        with self.stream(sql) as (names, rows):
            columns = distinct_names(names)
            return Answer([dict(zip(columns, row, strict=True)) for row in rows], columns=columns)

    @contextmanager
    def stream(self, sql: str) -> Iterator[Rows]:
        """The names of a query's columns, and its rows one at a time."""
        with users_query(self.settings, checked("sql", sql, str)) as found:
            yield found

    def summary(self, *, by: str | None = None, per: Per = "match", **selected: Unpack[Selected]) -> Answer:
        """Each provider's recall and sole credit, by default over the last 28 published days."""
        from recall.analysis.summary import summary
        from recall.analysis.wording.questions import summary_answer

        found = summary(self.settings, _question(by, per, **selected))
        return in_units_of(per, summary_answer(found, self.settings.name))

    def compare(
        self,
        *,
        by: str | None = None,
        against: tuple[Day, Day] | None = None,
        at: Day | None = None,
        per: Per = "match",
        **selected: Unpack[Selected],
    ) -> Answer:
        """Did recall change from the range before, or from the ends in `against`, or `at` a release, and why?"""
        from recall.analysis.compare import compare
        from recall.analysis.wording.changes import compare_answer

        ends = checked("against", against, tuple[object, object] | None)
        earlier = Period(parse_day(ends[0]), parse_day(ends[1])) if ends else None
        found = compare(self.settings, _question(by, per, **selected), earlier, at)
        return in_units_of(per, compare_answer(*found, by))

    def evaluate(
        self,
        candidates: "CandidateLog | None" = None,
        *,
        without: str | Sequence[str] = (),
        depth: int | None = None,
        lookback: int | None = None,
        by: str | None = None,
        **selected: Unpack[Selected],
    ) -> Answer:
        """What would a change have done? `candidates` is a path or a data frame, in the form of the retrieved log."""
        from recall.analysis.evaluate import Change, evaluate
        from recall.analysis.wording.questions import evaluate_answer

        names = checked("without", [without] if isinstance(without, str) else without or [], list[str])
        change = Change(candidates, list(dict.fromkeys(names)), _whole("depth", depth), _whole("lookback", lookback))
        return evaluate_answer(evaluate(self.settings, change, _question(by, **selected), self._track))

    def budget(
        self, size: int, *, lookback: int | None = None, per: Per = "match", **selected: Unpack[Selected]
    ) -> Answer:
        """How should `size` candidates a request be split among the providers?"""
        from recall.analysis.budget import budget
        from recall.analysis.wording.budget import budget_answer

        size, lookback = checked("size", size, int), _whole("lookback", lookback)
        found = budget(self.settings, size, _question(None, per, **selected), lookback, self._track)
        return in_units_of(per, budget_answer(found))

    def misses(self, *, sample: int | None = None, seed: int = 1, **selected: Unpack[Selected]) -> Answer:
        """The patterns that account for the most excess misses or, with `sample`, that many missed matches."""
        from recall.analysis.misses import misses
        from recall.analysis.wording.questions import misses_answer

        sample, seed = checked("sample", sample, PositiveInt | None), checked("seed", seed, int)
        return misses_answer(misses(self.settings, _question(None, **selected)), sample, seed)

    def explain(self, user: str | int, item: str | int) -> Answer:
        """One pair's timeline, and why each provider and stage was or was not credited."""
        from recall.analysis.explain import explain

        return explain(self.settings, str(user), str(item))

    def experiment(self, name: str, *, by: str | None = None, against: str | None = None, lift: float = 0.02) -> Answer:
        """An experiment's results as the last run left them, with how many more days `lift` would need."""
        from recall.analysis.experiment import experiment
        from recall.analysis.wording.experiments import experiment_answer

        by, lift = checked("by", by, str | None), checked("lift", lift, PositiveFloat)
        found = experiment(self.settings, name, by, None if against is None else str(against))
        return experiment_answer(self.settings, *found, lift)

    @collector_paused()
    def report(
        self,
        out: str | PathLike[str] | None = None,
        *,
        start: Day | None = None,
        end: Day | None = None,
        format: Literal["html", "markdown"] = "html",
    ) -> Report:
        """The page, or its first screen in Markdown. With `out`, it is also written to that file."""
        from recall.report.digest import digest_of, render_digest
        from recall.report.page import render_report

        file = checked("out", out, Path | None)
        if checked("format", format, Literal["html", "markdown"]) == "html":
            page = render_report(self.settings, _day(start), _day(end), track=self._track)
            report = Report(page.html, digest_of(page.opening, markdown=False))
        else:
            text = render_digest(self.settings, _day(start), _day(end), markdown=True)
            report = Report(f"{text}\n", text)
        if file:
            _write(Path(file).expanduser(), report.text)
        return report

    def recall_by_provider(self, first: date | None, last: date) -> Answer:
        """The counts that a run shows: from `first`, or else over the last week."""
        with reading(self.settings) as warehouse:
            sums = warehouse.rows("cli/recall_by_provider", first=first or shift(last, 1 - _DAYS_SHOWN), last=last)
        rows = [row._asdict() for row in sums]
        days = f"{rows[0]['first_day']} to {rows[0]['last_day']}" if rows else ""
        title = f"Backward recall of {self.settings.name}, {days}"
        shown = [{name: value for name, value in row.items() if not name.endswith("_day")} for row in rows]
        caveats = of_level(days, rows[0]["covered"], rows[0]["matches"]) if rows else []
        return Answer(rows, notes=[f"Caution: {each.text}" for each in caveats], tables=[Listing(title, shown)])

    def _publish(self, scope: Scope) -> Run:
        settings, is_daily = self.settings, not scope.start
        channels = open_channels(settings)
        plan = self.run_through(Step.LOAD, scope).plan
        exit_code = plan.exit_code
        service.detect(settings, scope.as_of, announce=is_daily, after_run=True)
        try:
            if is_daily:
                failures.resolve_failure(
                    settings, failures.RUN_FAILED, failures.ALERTS_FAILED, failures.SETTINGS_BROKEN
                )
                notify(settings, channels, scope.as_of)
        except RecallError as error:
            logger.error("%s", error)
            exit_code = exit_code or error.exit_code
        recall = self.recall_by_provider(scope.start and plan.first_day, plan.last_day)
        return Run(recall.rows, notes=recall.notes, tables=recall.tables, exit_code=exit_code)


def notify(settings: Settings, channels: Sequence[Channel], as_of: date | None = None) -> None:
    """Send what the channels are owed, with the week's digest if it is due. A digest that fails holds up no alert."""

    def write_digest() -> str:
        from recall.report.digest import render_digest

        return render_digest(settings, end=as_of and shift(as_of, -1), markdown=False)

    with failures.watching_channels(settings):
        try:
            enqueue_digest(settings, channels, write_digest, as_of)
        finally:
            service.notify(settings, channels)


def _write(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise RecallError(f"Cannot write {file}: {error.strerror}.") from None


def _day(day: Day | None) -> date | None:
    return None if day is None else parse_day(day)


def _question(
    by: str | None,
    per: Per = "match",
    /,
    *,
    start: Day | None = None,
    end: Day | None = None,
    last: int | None = None,
    signal: str = ALL,
    weight: Weight = "count",
) -> Question:
    ways = checked("per", per, Per) == "request", checked("weight", weight, Weight) == "value"
    period = Period(_day(start), _day(end), _whole("last", last))
    return Question(period, signal, checked("by", by, str | None), *ways)


def _whole(name: str, number: int | None) -> int | None:
    return checked(name, number, int | None)
