"""What the report opens with. The page and the digest both show it."""

from typing import NamedTuple

from recall.analysis.intervals import Estimate
from recall.analysis.spelling import points_interval, share_interval
from recall.core.names import ALL
from recall.core.wording import counted, percent, points, sentence
from recall.planning.scope import Scope
from recall.report import health
from recall.report.caveats import on_level, stop
from recall.report.data import WHOLE, ReportData, Segment
from recall.report.diagnosis import Diagnosis
from recall.report.findings import MOST_FINDINGS, Finding
from recall.report.series import day_number

_MOST_INCIDENTS = 2


class Headline(NamedTuple):
    title: str
    recall: str
    interval: str
    change: str
    change_interval: str
    verdict: str
    caveats: list[str]
    sentences: list[str]
    trend: dict[str, int]


class Status(NamedTuple):
    published: str
    troubles: list[str]
    incidents: list[str]


class Ranking(NamedTuple):
    findings: list[Finding]
    remark: str


def headline(diagnosis: Diagnosis, segment: Segment = WHOLE) -> Headline:
    days, figures = diagnosis.days, diagnosis.figures(segment)
    row, change = figures.rows[0], figures.changes.get(ALL)
    interval = share_interval(Estimate(row["recall"], row["ci_low"], row["ci_high"]))
    estimate = change and Estimate(change["change"], change["ci_low"], change["ci_high"])
    level = on_level(
        row["covered"],
        row["matches"],
        diagnosis.attributed_in(segment),
        is_timing_in_doubt=diagnosis.is_timing_in_doubt,
        is_whole=segment == WHOLE,
    )
    stops = [stop(name, day, days.dates[-1], days.lookback_days) for name, day in diagnosis.stopped.items()]
    return Headline(
        f"Recall of {days.counted(row['matches'])}{segment.where}, {days.span}",
        percent(row["recall"]),
        "no interval" if row["ci_low"] is None else f"95% interval {interval}",
        f"{points(estimate.value)} points" if estimate else "",
        points_interval(estimate) if estimate and estimate.low is not None else "no interval",
        change["verdict"] if change else "",
        [*(caveat.text for caveat in diagnosis.caveats), *stops, *filter(None, [level])],
        [
            *([*figures.sentences, *figures.limits] if row["matches"] else ["There were no matches on these days."]),
            *days.notes,
        ],
        trend_of(diagnosis, 0),
    )


def trend_of(diagnosis: Diagnosis, provider: int) -> dict[str, int]:
    """A sparkline runs over the range and the days that it is compared with, as far as the report has them."""
    data, dates = diagnosis.data, diagnosis.window.dates
    first, later, last = (day_number(data, day) for day in (min(dates), diagnosis.days.dates[0], max(dates)))
    return {"provider": provider, "first": max(first, 0), "later": later, "last": last}


def status(data: ReportData) -> Status:
    due_through = min(Scope().days(data.settings, data.made_at)[1], data.asked.last)
    troubles = health.troubles(health.holds_of(data.held))
    troubles += health.unattended(data.last_published, due_through, health.held_days(data.held))
    open_causes = [cause for cause in health.causes_of(data.settings, data.incidents) if not cause.resolved_on]
    incidents = [f"Open since {cause.opened_on}. {cause.explanations[0]}" for cause in open_causes[:_MOST_INCIDENTS]]
    if more := len(open_causes) - len(incidents):
        incidents.append(f"{sentence(counted(more, 'more incident is', 'more incidents are'))} open.")
    published = f"Published through {data.last_published}"
    published += "." if data.last_published == data.days.last else f", but this report ends on {data.days.last}."
    return Status(published, troubles, incidents)


def ranking(diagnosis: Diagnosis, *, has_views: bool = True) -> Ranking:
    """A digest has no views to refer to."""
    found = diagnosis.findings
    if not found:
        why = f"That may be for lack of data: {'each view' if has_views else 'the HTML report'} says what it needs."
        return Ranking([], f"There is no finding for these days. {why}")
    more = len(found) - MOST_FINDINGS
    rest = f" {'The other views have' if has_views else 'The HTML report has'} {more} more." if more > 0 else ""
    return Ranking(found[:MOST_FINDINGS], f"Ranked by the matches at stake in this range.{rest}")
