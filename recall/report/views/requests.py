"""Recall for each request."""

import math

from recall.analysis.budget import deepest_ranks
from recall.core.days import describe
from recall.core.names import ALL
from recall.report.diagnosis import Diagnosis
from recall.report.layout import Bar, Bars, Section
from recall.report.views.providers import colours, curve_chart, up_to_rank


def requests(diagnosis: Diagnosis) -> Section | None:
    if not (days := diagnosis.days.with_requests):
        return None
    minutes = days[-1].evidence.retrievals.horizon_minutes
    section = Section(
        "Recall for each request",
        f"An opportunity is a match together with one request of its user, at most {minutes:g} minutes before it. A "
        "provider covers it if that request has the item. This holds on a sample of requests too, and reshuffling "
        "earns nothing. The command recall summary --per request gives the intervals.",
        describe(each.day for each in days),
    )
    rows, drawn = diagnosis.data.requests[diagnosis.range, diagnosis.signal], colours(diagnosis.data)
    rows = rows[rows["provider"].isin(drawn) & (rows["opportunities"] > 0)]
    if rows.empty:
        section.notes.append("No request came within that time before a match of its user.")
        return section
    section.notes += diagnosis.undrawn
    totals = rows.loc[rows["cutoff"] == 0, ["provider", "covered", "opportunities"]].itertuples(index=False)
    bars = [Bar(name, "", covered, size, drawn[name]) for name, covered, size in totals]
    section.charts.append(Bars("Covered, as a share of opportunities", "provider", bars))
    curve = rows[rows["cutoff"] > 0].assign(share=rows["covered"] / rows["opportunities"])
    if len(curve):
        shares = curve.pivot(index="cutoff", columns="provider", values="share")
        shares = up_to_rank(shares, max(deepest_ranks(diagnosis.days, ALL), default=math.nan))
        section.charts.append(curve_chart("Recall for each request, by rank", "rank", shares, drawn))
    return section
