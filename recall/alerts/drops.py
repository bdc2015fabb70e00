"""Finds the drops in a recommender's published series."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

import numpy as np

from recall.alerts.controls import detect_with_controls
from recall.alerts.detector import Episode, Thresholds
from recall.alerts.explaining import explain_episode
from recall.alerts.incidents import ACCEPTED, RECALL_DROP, Found, Incident, Series
from recall.alerts.mix import is_more_than_mix
from recall.alerts.series import WatchedSeries
from recall.core.names import ALL
from recall.settings import Settings
from recall.warehouse.database import Warehouse


class Drops(NamedTuple):
    found: list[Found]
    series: list[dict[str, Any]]
    """The rows of `recall_series`."""
    judged: dict[date, int]
    """How many series were judged on each day."""


def find_drops(settings: Settings, warehouse: Warehouse, last: date, stored: Sequence[Incident]) -> Drops:
    watched = WatchedSeries(settings, warehouse, last)
    thresholds = Thresholds(*(getattr(settings.alerts, name) for name in Thresholds._fields))
    accepted = {
        (row, watched.number(incident.resolved_on))
        for incident in stored
        if incident.resolution == ACCEPTED and incident.resolved_on
        for series, row in watched.rows.items()
        if series.whole == incident.series.whole
    }

    def confirm(episode: Episode) -> bool:
        return is_more_than_mix(episode, watched.dimensions_of(watched.series[episode.series]))

    providers = [
        [row for series, row in watched.rows.items() if series._replace(provider=ALL) == overall != series]
        for overall in (Series(RECALL_DROP, signal=signal) for signal in settings.maturity_days)
    ]
    detection = detect_with_controls(watched.panel, providers, thresholds, confirm, accepted)
    names = ("typical_size", "detectable_in_a_day", "detectable_in_a_week")
    numbers = np.column_stack([detection.typical_size, detection.detectable]).tolist()
    rows = [
        {**series._asdict(), "position": row, "history_days": int(detection.history_days[row])}
        | {name: None if np.isnan(number) else number for name, number in zip(names, numbers[row], strict=True)}
        for row, series in enumerate(watched.series)
    ]
    judged = {watched.day(number): int(count) for number, count in enumerate(detection.judged.sum(axis=0))}
    return Drops(_merged([explain_episode(watched, episode) for episode in detection.episodes]), rows, judged)


def _merged(found: list[Found]) -> list[Found]:
    """Overlapping episodes of a series and its short lookbacks become one, told by the first of them."""
    merged: list[Found] = []
    latest: dict[Series, int] = {}
    for each in sorted(found, key=_telling_order):
        new, place = each.incident, latest.get(each.incident.series.whole)
        if place is None or new.since > merged[place].incident.seen_through:
            latest[new.series.whole] = len(merged)
            merged.append(each)
            continue
        old = merged[place].incident
        last = max(old, new, key=lambda incident: incident.resolved_on or date.max)
        merged[place] = merged[place]._replace(
            incident=replace(
                old, seen_through=last.seen_through, resolved_on=last.resolved_on, resolution=last.resolution
            )
        )
    return merged


def _telling_order(found: Found) -> tuple[date, int]:
    lookback = found.incident.series.lookback_days
    return found.incident.opened_on, -1 if lookback is None else lookback
