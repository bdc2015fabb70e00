"""The sections about recall over time."""

import numpy as np
import pandas as pd

from recall.core.names import ALL
from recall.report import charts
from recall.report.charts import Key
from recall.report.data import MAX_PROVIDERS, ReportData
from recall.report.diagnosis import Diagnosis, Orders
from recall.report.incident_section import incident_spans
from recall.report.layout import Chart, Row, Section


def provider_keys(data: ReportData) -> list[Key]:
    return [Key(ALL, charts.INK), *charts.keys_for(data.providers_shown)]


def _daily_chart(data: ReportData, direction: str) -> Chart:
    keys = provider_keys(data)
    spec = charts.with_intervals(charts.over_time(keys, str(data.days.first), str(data.days.last), height=300), keys)
    if direction == "backward":
        spec = charts.with_incidents(spec, incident_spans(data))
    return Chart(
        f"{direction.capitalize()} recall, with 95% intervals", spec, legend=keys, series=direction, width="full"
    )


def backward(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    section = Section(
        "recall",
        "Recall over time",
        "A match is a user and an item that the user acted on. Recall is the share of a day's matches that a provider "
        f"had retrieved beforehand, that day or in the {data.settings.lookback_days} before. The line (all) is any "
        "provider. A gap is a day that is unpublished, still maturing or without matches.",
        switches=("signal", "segment"),
        charts=[_daily_chart(data, "backward")],
    )
    if data.recall()["provider"].nunique() > MAX_PROVIDERS + 1:
        section.notes.append(
            f"The report shows the {MAX_PROVIDERS} providers that cover the most. The tables have all."
        )
    if data.segments_left_out:
        section.notes.append("Only the largest segments can be chosen here. recall_segments has all.")
    unset = [name for name in ("signals", "segments") if not getattr(data.settings, name)]
    if unset:
        section.notes.append(f"To split this chart further, set {' and '.join(unset)}.")
    return section


def forward(diagnosis: Diagnosis) -> Section:
    data, lookback = diagnosis.data, diagnosis.data.settings.lookback_days
    section = Section(
        "forward",
        "Forward recall",
        f"Of the matches on a day and the {lookback} after it, the share that this one day's retrievals cover. "
        "Its level cannot be compared with backward recall, but the order of the providers can.",
    )
    if data.recall(direction="forward").empty:
        section.notes.append(f"It appears once {lookback + 1} days in a row are published: lookback_days and one more.")
        return section
    section.switches, section.charts = ("signal",), [_daily_chart(data, "forward")]
    if diagnosis.orders:
        section.notes.append(_order_sentence(diagnosis.orders))
    return section


def _order_sentence(orders: Orders) -> str:
    backward, forward = ", ".join(orders.first), ", ".join(orders.second)
    if backward == forward:
        return f"Both directions rank the providers in the same order: {forward}."
    how = "alike, but for near ties" if orders.only_near_ties else "differently"
    return f"The two directions rank the providers {how}. Backward: {backward}. Forward: {forward}."


def share(diagnosis: Diagnosis) -> Section:
    data = diagnosis.data
    section = Section(
        "share",
        "Recall beside attributed share",
        "Attributed share is a provider's part of the matches attributed to any provider. Providers compete for "
        "it, so one can improve without gaining any. Recall shows the improvement.",
    )
    if not data.providers["attributed"].any():
        section.notes.append(
            "No match is attributed to a provider. Set a relevant log's columns: {attributed_to: ...}."
        )
        return section
    keys = [Key("recall", charts.BLUE), Key("attributed share", charts.ORANGE, (6, 3))]
    period = 7 if (data.days.last - data.days.first).days >= 20 else 1
    rows = {
        name: [row for signal in data.signals for row in _periods(diagnosis, signal, name, period)]
        for name in data.providers_shown
    }
    top = max((row["value"] or 0 for own in rows.values() for row in own), default=0)
    section.switches = ("signal",)
    for name, own in rows.items():
        spec = charts.over_time(keys, str(data.days.first), str(data.days.last), height=150, top=top)
        section.charts.append(Chart(f"{name}, by {'week' if period == 7 else 'day'}", spec, own, keys, width="third"))
    return section


def _periods(diagnosis: Diagnosis, signal: str, provider: str, length: int) -> list[Row]:
    """Periods are counted back from the last day, and drawn at their own last day."""
    last = pd.Timestamp(diagnosis.data.days.last)
    matches = diagnosis.matches_by_day(signal)
    covered, attributed = (diagnosis.credit_by_day(signal, column) for column in ("covered", "attributed"))
    back = ((last - pd.DatetimeIndex(matches.index)).days // length).to_numpy()
    ratios = {"recall": (covered, matches), "attributed share": (attributed, attributed.sum(axis=1))}
    rows = []
    for series, (parts, whole) in ratios.items():
        tops, bottoms = np.bincount(back, parts.get(provider, 0 * whole)), np.bincount(back, whole)
        for number, (top, bottom) in enumerate(zip(tops, bottoms, strict=True)):
            day = str((last - pd.Timedelta(days=number * length)).date())
            rows.append(
                {"signal": signal, "series": series, "date": day, "day": day, "dot": True}
                | {"value": top / bottom if bottom else None, "counts": f"{top:,.0f} of {bottom:,.0f}"}
            )
    return rows
