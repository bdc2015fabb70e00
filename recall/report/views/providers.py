"""What each provider contributes."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from datetime import date

import numpy as np
import pandas as pd

from recall.analysis.budget import deepest_ranks
from recall.analysis.funnel import ratio
from recall.analysis.wording.changes import verdict_words
from recall.core.days import between, describe
from recall.core.names import ALL
from recall.core.rows import Row
from recall.core.wording import counted
from recall.report import layout
from recall.report.data import WHOLE, ReportData, Segment
from recall.report.diagnosis import Diagnosis
from recall.report.figures import on_days
from recall.report.findings import Orders, compare_orders
from recall.report.first_screen import caveats_in, trend_of
from recall.report.layout import Bar, Bars, Cell, Daily, Line, Lines, Section, Table, count_cell, share_cell
from recall.report.views.overview import daily_spec

NO_ATTRIBUTION = "No match is attributed to a provider. Set a relevant log's columns: {attributed_to: ...}."
_MOST_DAYS_UNGROUPED = 21


def colours(data: ReportData) -> dict[str, str]:
    return {ALL: layout.INK} | {name: layout.colour_of(number) for number, name in enumerate(data.providers)}


def own_days(diagnosis: Diagnosis) -> str:
    """A signal's last published days are earlier than those of all matches."""
    return "" if diagnosis.signal == ALL else diagnosis.days.span


def change_cells(change: Row | None) -> list[Cell | str]:
    """The change in points, and its verdict."""
    if not change:
        return ["n/a", "n/a"]
    colour = {"rose": layout.GOOD, "fell": layout.BAD}.get(change["verdict"], "")
    return [layout.change_cell(change["change"], change["ci_low"], change["ci_high"], colour), verdict_words(change)]


def compared_days(diagnosis: Diagnosis, segment: Segment = WHOLE) -> str:
    found = diagnosis.figures(segment).comparison
    return f" The change is in points, of {found.after.span} against {found.before.span}." if found else ""


def listing(diagnosis: Diagnosis, segment: Segment) -> Section:
    figures, drawn = diagnosis.figures(segment), [ALL, *diagnosis.data.providers]
    changes = figures.changes
    rows: list[list[Cell | str]] = []
    for row in figures.rows:
        name, (a_day, a_user) = row["provider"], diagnosis.candidates.get(row["provider"], (0, 0))
        rows.append(
            [
                Cell(name, detail="any provider" if name == ALL else diagnosis.provider_remarks.get(name, "")),
                share_cell(row["recall"], row["ci_low"], row["ci_high"]),
                share_cell(row["sole_share"], row["sole_ci_low"], row["sole_ci_high"]),
                count_cell(a_day)._replace(detail=f"{a_user:,.1f} a user" if a_day else ""),
                *change_cells(changes.get(name)),
                Cell("", trend=trend_of(diagnosis, drawn.index(name))) if name in drawn else "",
            ]
        )
    columns = ["provider", "recall", "sole credit", "candidates a day", "change", "verdict", "trend"]
    title = "Recall and sole credit" + ("" if figures.rows[0]["ci_low"] is None else ", with 95% intervals")
    return Section(
        f"Providers{segment.where}",
        "Sole credit is the recall lost by switching off that provider alone. For (all), it is what just one provider "
        f"covers. Candidates are for all users.{compared_days(diagnosis, segment)}",
        own_days(diagnosis),
        caveats_in(diagnosis, segment),
        diagnosis.findings_in("recall-by-provider") if segment == WHOLE else (),
        figures.limits,
        tables=[Table(title, columns, rows, is_sortable=True)],
    )


def credit(diagnosis: Diagnosis) -> Section:
    section = Section(
        "Credit",
        "Shapley credit splits each match evenly among the providers that cover it, and adds up to overall recall.",
        own_days(diagnosis),
    )
    bars = [
        Bar(str(name), series, own[series.lower()], diagnosis.matches, colour)
        for name, own in diagnosis.credit.reindex(diagnosis.providers, fill_value=0).iterrows()
        for series, colour in (("covered", layout.GREY), ("Shapley", layout.BLUE), ("sole", layout.ORANGE))
    ]
    if not bars or not diagnosis.matches:
        section.notes.append("Credit needs matches, and a provider that retrieved something on these days.")
        return section
    section.notes += diagnosis.undrawn
    section.charts.append(Bars("Credit, as a share of matches", "provider", bars))
    if len(diagnosis.providers) < 2:
        section.notes.append("Overlap needs two providers in the retrieved log, named by columns: {provider: ...}.")
    elif diagnosis.signal != ALL:
        section.notes.append("The overlap of providers is kept for all matches only, not for a signal.")
    elif overlap := _overlap(diagnosis):
        section.charts.append(overlap)
    return section


def _overlap(diagnosis: Diagnosis) -> Bars | None:
    covered, names = diagnosis.credit["covered"], diagnosis.providers
    shared = {(one, other): count for one, other, count in diagnosis.overlap.itertuples(index=False)}
    pairs = {
        one: sorted(
            ((shared.get((one, other), 0), other) for other in diagnosis.days.providers if other != one), reverse=True
        )
        for one in names
        if covered.get(one)
    }
    title = "Overlap: the most of a provider's coverage that one other also has"
    rows: list[list[Cell | str]] = [
        [one, other, count_cell(count), share_cell(count / covered[one])]
        for one in pairs
        for count, other in pairs[one]
    ]
    bars = [
        Bar(one, "", count, covered[one], remark=f"also covered by {other}" if count else "shares no match")
        for one, ((count, other), *_) in pairs.items()
    ]
    table = Table(title, ["provider", "also covered by", "matches", "share"], rows)
    return Bars(title, "provider", bars, table) if bars else None


def curves(diagnosis: Diagnosis) -> Section:
    section = Section(
        "Rank and lookback",
        "At rank k, a match counts if a provider ranked it among its top k at any time in the lookback. That pools "
        "many requests, and for (all) every provider's top k, so it is not the recall of one slate of k candidates.",
    )
    if not diagnosis.matches:
        section.notes.append("The curves need matches, and there were none on these days.")
        return section
    section.notes += diagnosis.undrawn
    rows = diagnosis.curves[diagnosis.curves["matches"] > 0]
    rows = rows.assign(share=rows["covered"] / rows["matches"])
    for curve in ("rank", "lookback"):
        shares = rows[rows["curve"] == curve].pivot(index="cutoff", columns="provider", values="share")
        if curve == "rank":
            shares = up_to_rank(shares, max(deepest_ranks(diagnosis.days, ALL), default=math.nan))
        if (chart := curve_chart(f"Recall by {curve}", curve, shares, colours(diagnosis.data))).lines:
            section.charts.append(chart)
        elif curve == "rank":
            section.notes.append("Recall by rank needs ranks. Set the retrieved log's columns: {rank: ...}.")
    return section


def curve_chart(title: str, curve: str, shares: pd.DataFrame, drawn: Mapping[str, str]) -> Lines:
    """`shares` has a row for each cutoff and a column for each provider. `drawn` gives the providers' colours."""
    lines = [
        Line(name, colour, [None if np.isnan(value) else float(value) for value in shares[name]])
        for name, colour in drawn.items()
        if name in shares
    ]
    positions = [math.log(step) if curve == "rank" else step for step in shares.index]
    step_name = "worst rank that counts" if curve == "rank" else "days before the match's own"
    return Lines(title, step_name, list(map(str, shares.index)), lines, positions)


def up_to_rank(shares: pd.DataFrame, deepest: float) -> pd.DataFrame:
    """To the first cutoff that reaches `deepest` and after which no line rises."""
    is_final = (shares.index >= deepest) & (shares.fillna(0) == shares.fillna(0).max()).all(axis=1).to_numpy()
    return shares.iloc[: is_final.argmax() + 1] if is_final.any() else shares


def share(diagnosis: Diagnosis) -> Section:
    section = Section(
        "Recall beside attributed share",
        "Attributed share is a provider's part of the matches attributed to any provider. Providers compete for it, "
        "so one can improve without gaining any. Recall shows the improvement. Each chart has its own scale.",
        own_days(diagnosis),
    )
    if not diagnosis.attributed:
        section.notes.append(NO_ATTRIBUTION)
        return section
    section.notes += diagnosis.undrawn
    days, rows = diagnosis.days, diagnosis.daily_credit
    length, step_name = (7, "last day of the week") if len(days.days) > _MOST_DAYS_UNGROUPED else (1, "day")
    # Weeks are counted back from the last day, and named by their own last day.
    ends = between(days.first, days.last)[::-length][::-1]

    def sums(dates: Iterable[date], counts: Iterable[int]) -> list[float]:
        return [float(each) for each in np.bincount([bisect_left(ends, day) for day in dates], [*counts], len(ends))]

    matches = sums(days.dates, (each.matches for each in days.days))
    attributed = sums(days.dates, (each.attributed for each in days.days))
    for name, own in rows[rows["provider"].isin(diagnosis.providers)].groupby("provider"):
        recall = list(map(ratio, sums(own["day"].dt.date, own["covered"]), matches))
        part = list(map(ratio, sums(own["day"].dt.date, own["attributed"]), attributed))
        lines = [Line("recall", layout.BLUE, recall), Line("attributed share", f"{layout.ORANGE} dashed", part)]
        section.charts.append(Lines(f"{name}: recall and share", step_name, list(map(str, ends)), lines, is_small=True))
    return section


def forward(diagnosis: Diagnosis) -> Section:
    lookback = counted(diagnosis.days.lookback_days, "day")
    rows = on_days(diagnosis.daily(direction="forward"), diagnosis.days.dates)
    days = sorted(day.date() for day in rows["day"].unique())
    section = Section(
        "Forward recall",
        f"Of the matches on a day and the {lookback} after it, the share that this one day's retrievals cover. "
        "Its level cannot be compared with backward recall, but the order of the providers can.",
        describe(days),
    )
    if not days:
        section.notes.append(f"No day of this range has it yet. A day waits for the {lookback} after it.")
        return section
    section.notes += diagnosis.undrawn
    spec = daily_spec(diagnosis, "forward", days[0], days[-1])
    section.charts.append(
        Daily("Forward recall, with 95% intervals", spec, "A line needs matches, and there were none.")
    )
    if len(diagnosis.providers) > 1 and rows["covered"].any():
        sums = [
            own.groupby("provider")["covered"].sum().reindex(diagnosis.providers, fill_value=0).to_dict()
            for own in (on_days(diagnosis.daily(), days), rows)
        ]
        section.notes.append(_order_sentence(compare_orders(*sums)))
    return section


def _order_sentence(orders: Orders) -> str:
    backward, forward = ", ".join(orders.first), ", ".join(orders.second)
    if backward == forward:
        return f"Both directions rank the providers in the same order: {forward}."
    how = "alike, but for near ties" if orders.only_near_ties else "differently"
    return f"The two directions rank the providers {how}. Backward: {backward}. Forward: {forward}."
