"""What the report opens with. The page and the digest both show it."""

from typing import NamedTuple

from recall.alerts.incidents import RECALL_DROP, VOLUME_DROP
from recall.analysis.caveats import Trouble, of_segment
from recall.analysis.wording.changes import causes, change_sentences, step_words
from recall.core.wording import counted, interval_of, percent, points, sentence
from recall.report import health
from recall.report.data import WHOLE, ReportData, Segment
from recall.report.diagnosis import Diagnosis
from recall.report.findings import Finding, distinct
from recall.report.series import day_number

_MOST_INCIDENTS, _MOST_FINDINGS = 2, 5
_NEXT = {
    VOLUME_DROP: " Next: See whether it is down, or its log is short.",
    RECALL_DROP: " Next: Look for a release on its first day.",
}
"""The explanations of the other kinds end in what to do."""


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
    days = days if figures.rows[0]["ci_low"] is None else days.noting_forgotten()
    row, found, change = figures.rows[0], figures.comparison, ("", "", "")
    said = [*filter(None, [diagnosis.window.remark]), *figures.limits]
    if found:
        own, why = found.rows[0], causes(found, is_brief=True, with_supply=segment == WHOLE)
        said = [*change_sentences(found), *why, *said]
        ends = "no interval" if own["ci_low"] is None else interval_of(own, points)
        change = f"{points(own['change'])} points", ends, own["verdict"]
        if way := step_words(own):
            change = f"{points(own['step_after'] - own['step_before'])} points", f"since {own['step_day']}", way
    return Headline(
        f"Recall of {days.counted(row['matches'])}{segment.where}, {days.span}",
        percent(row["recall"]),
        "no interval" if row["ci_low"] is None else f"95% interval {interval_of(row)}",
        *change,
        caveats_in(diagnosis, segment),
        [*(said if row["matches"] else ["There were no matches on these days."]), *days.remarks],
        trend_of(diagnosis, 0),
    )


def caveats_in(diagnosis: Diagnosis, segment: Segment) -> list[str]:
    found, row = diagnosis.caveats, diagnosis.figures(segment).rows[0]
    if segment != WHOLE:
        found = [each for each in found if each.trouble is not Trouble.BY_CONSTRUCTION]
        found += of_segment(diagnosis.days.span, *segment, row["covered"], row["matches"])
    return [each.text for each in found]


def trend_of(diagnosis: Diagnosis, provider: int) -> dict[str, int]:
    """A sparkline runs over the range and the days that it is compared with, as far as the report has them."""
    data, dates = diagnosis.data, diagnosis.window.dates
    first, later, last = (day_number(data, day) for day in (dates[0], diagnosis.days.first, dates[-1]))
    return {"provider": provider, "first": max(first, 0), "later": later, "last": last}


def status(data: ReportData) -> Status:
    open_causes = [root for root, _ in health.causes(data) if not root.resolved_on]
    incidents = [
        f"Open since {each.opened_on}. {each.explanation}{_NEXT.get(each.series.kind, '')}"
        for each in open_causes[:_MOST_INCIDENTS]
    ]
    if more := len(open_causes) - len(incidents):
        incidents.append(f"{sentence(counted(more, 'more incident is', 'more incidents are'))} open.")
    published = f"Published through {data.last_published}"
    published += "." if data.last_published == data.days.last else f", but this report ends on {data.days.last}."
    return Status(published, health.troubles(data), incidents)


def ranking(diagnosis: Diagnosis, *, has_views: bool = True) -> Ranking:
    """A digest has no views to refer to."""
    if not (found := distinct(diagnosis.findings)[:_MOST_FINDINGS]):
        why = f"That may be for lack of data: {'each view' if has_views else 'the HTML report'} says what it needs."
        return Ranking([], f"There is no finding for these days. {why}")
    more = len(diagnosis.findings) - len(found)
    rest = f" {'The other views have' if has_views else 'The HTML report has'} {more} more." if more > 0 else ""
    return Ranking(found, f"Ranked by the matches at stake in this range.{rest}")
