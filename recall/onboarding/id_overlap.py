"""How well users, items and times correspond between the logs, on the last day that they share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from recall.analysis.caveats import of_sample
from recall.core.names import RETRIEVED
from recall.core.queries import query
from recall.core.rows import Row
from recall.core.units import State, Unit
from recall.core.wording import counted, percent
from recall.pipeline.context import StepContext
from recall.pipeline.dataset import build_dataset, find_matches
from recall.pipeline.population import check_population, counted_matches
from recall.planning.arrival import Arrivals
from recall.planning.partitions import Evidence
from recall.planning.plan import Decision
from recall.planning.unit_inputs import InputFinder
from recall.settings import Log, Role

_LOW_SHARE = 0.05


@dataclass
class Findings:
    logs: list[Row] = field(default_factory=list)
    events: list[Row] = field(default_factory=list)
    id_overlap: list[Row] = field(default_factory=list)
    day: date | None = None
    """The one whose matches were looked for in the other logs."""
    blocked: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class IdOverlap:
    def __init__(self, context: StepContext, arrivals: Arrivals, last: date, findings: Findings) -> None:
        self._context, self._settings, self._arrivals = context, context.settings, arrivals
        self._last, self._findings = last, findings

    def measure(self) -> None:
        settings, arrivals, findings = self._settings, self._arrivals, self._findings
        relevant = {day for log in settings.relevant_logs for day in arrivals.days_with_events(log)}
        retrieved = set(arrivals.days_with_events(settings.stage_logs[RETRIEVED]))
        shared = [day for day in relevant & retrieved if settings.start <= day <= self._last]
        if not shared:
            if relevant and retrieved:
                findings.blocked.append(
                    f"No day of {settings.start}..{self._last} has both relevant events "
                    f"({min(relevant)}..{max(relevant)}) and retrievals ({min(retrieved)}..{max(retrieved)}). "
                    "Check start, end, and each log's time and time_format."
                )
            return
        findings.day = max(shared)
        finder = InputFinder(settings, arrivals, self._context.workspace.partitions())
        base = finder.base(findings.day, None, recapture=False)
        if base.hold and base.hold.state is State.BLOCKED:
            findings.blocked.append(base.hold.reason)
        stages = [finder.with_stage(base.evidence, stage, None).evidence for stage in settings.stages]
        decisions = [Decision(Unit(findings.day), State.DUE, None, findings.day, evidence=[base.evidence, *stages])]
        check_population(self._context)
        if past_limits := find_matches(self._context, decisions):
            findings.blocked += past_limits.values()
            return
        build_dataset(self._context, decisions)
        self._matches = counted_matches(self._context, [base.evidence], served_or_not=True)
        for evidence in (base.evidence, *stages):
            findings.id_overlap += self._with_stage(evidence)
        for log in (*settings.signal_logs.values(), *settings.attribute_logs, *filter(None, [settings.assignment_log])):
            findings.id_overlap += self._with_narrow(log, findings.day)

    def _with_stage(self, evidence: Evidence) -> Iterator[Row]:
        stage, findings = evidence.retrievals.stage, self._findings
        own = self._context.partitions("retrievals", [evidence.retrievals.partition])
        [found] = self._context.db.arrow(
            query("onboarding/id_overlap", matches=self._matches, retrievals=own)
        ).to_pylist()
        matches = found["matches"]
        if not matches:
            findings.notes.append(f"{findings.day} has only repeats of earlier events, so no ids were compared.")
        is_sample = stage == RETRIEVED and self._suggest(found, own)
        for what in ("user", "item") if stage == RETRIEVED else ():
            yield _share(stage, f"matches whose {what} occurs in it", found[what], matches)
            if matches and found[what] < _LOW_SHARE * matches and not (is_sample and found[what]):
                (findings.notes if found[what] or matches < 10 else findings.blocked).append(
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
            findings.notes.append(
                f"Only {percent(found['before'] / found['pair'])} of the pairs in the log {stage} come before their "
                f"match, the rest typically {found['hours_late']:.1f} hours after it. If that is wrong, {fix}."
            )

    def _suggest(self, found: Row, retrievals: str) -> bool:
        """Notes the signs of a sample, of requests and of aliases. True if the log is a sample, or may be."""
        settings, notes, matches = self._settings, self._findings.notes, found["matches"]
        sample = of_sample(str(self._findings.day), found["before"], matches - found["unserved"], matches)
        notes += [each.text for each in sample if not settings.population]
        if not settings.requests and found["before"] >= 10 and 2 * found["within_the_hour"] > found["before"]:
            notes.append(
                "Most covered matches were first retrieved within the hour before, so the log seems to hold live "
                "requests. Set requests to measure recall for each of them too."
            )
        for side in ("user", "item"):
            sql = query("onboarding/strange_shapes", matches=self._matches, retrievals=retrievals, id=f"{side}_id")
            notes += [
                f"{count:,} {side}s of the matches are spelt like {shape}, and none of those is in the retrieved log. "
                f"If they are other ids of known {side}s, give their links as aliases: {{{side}s: ...}}."
                for shape, count in self._context.db.rows(sql, found=side)
            ]
        return bool(sample)

    def _with_narrow(self, log: Log, day: date) -> Iterator[Row]:
        """A signal should follow a relevant event. Attributes and assignments should cover the matches."""
        context, arrivals = self._context, self._arrivals
        days = [day] if log.role is Role.SIGNAL else arrivals.days_with_events(log)
        other = context.events([arrivals.on(log, each) for each in days])
        if log.role is Role.SIGNAL:
            own = (
                arrivals.on(each, day)
                for each in self._settings.relevant_logs
                for day in arrivals.days_with_events(each)
            )
            what = "events whose pair was relevant in the days read"
            slots = {"own": other, "known": context.events(own), "ids": "user_id, item_id"}
        else:
            side = "item" if log.role is Role.ITEMS else "user"
            what = f"matches whose {side} occurs in it"
            slots = {"own": self._matches, "known": other, "ids": f"{side}_id"}
        [(found, total)] = context.db.rows(query("onboarding/known_share", **slots))
        if total >= 10 and not found:
            self._findings.notes.append(
                f"No id of the log {log.name} corresponds to a relevant event's. Check its columns."
            )
        yield _share(log.name, what, found, total)


def _share(log: str, what: str, count: int, total: int) -> Row:
    return {"log": log, "measure": what, "count": count, "of": total, "share": count / total if total else None}
