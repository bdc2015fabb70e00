"""Says what an episode was: what fell, by how much, what it costs, and where the fall is."""

from collections.abc import Iterator

import numpy as np

from recall.alerts.detector import Days, Episode
from recall.alerts.incidents import ACCEPTED, RECALL_DROP, RECOVERED, VOLUME_DROP, Found, Incident, Series
from recall.alerts.mix import split
from recall.alerts.series import WatchedSeries
from recall.core.names import ALL, RETRIEVED
from recall.core.wording import counted, percent, points, sentence

_NAMED_PART = 0.2
"""A provider or segment is named if it accounts for this much of the fall."""
_CONCENTRATED = 0.15
"""A segment is named only if its part of the fall exceeds its share of the matches by this much."""


def explain_episode(watched: WatchedSeries, episode: Episode) -> Found:
    series = watched.series[episode.series]
    expected, observed = (_level(watched, series, days) for days in (episode.reference, episode.window))
    since = watched.day(episode.window[0])
    fell = f"{sentence(series.label)} {'has drifted down' if episode.is_drift else 'fell'}"
    if series.kind == VOLUME_DROP:
        sentences = [
            f"{fell} from {expected:,.0f} to {observed:,.0f} events a day since {since}.",
            *_at_stake(watched, series, episode),
        ]
    else:
        cost = round((expected - observed) * watched.panel.whole[episode.series, episode.window].mean())
        sentences = [
            f"{fell} from {percent(expected)} to {percent(observed)} since {since}: "
            f"about {counted(cost, 'match', 'matches')} a day."
        ]
        if series.lookback_days is None:
            sentences += [
                *_providers(watched, series, episode),
                *_stage(watched, series, episode),
                *_segments(watched, series, episode),
            ]
    resolved_on = None if episode.resolved is None else watched.day(episode.resolved)
    incident = Incident(
        series,
        since,
        watched.day(episode.opened),
        resolved_on or watched.last,
        " ".join(sentences),
        expected,
        observed,
        resolved_on,
        (ACCEPTED if episode.accepted else RECOVERED) if resolved_on else None,
    )
    upstream = _drop(watched, series._replace(stage=RETRIEVED), episode)
    return Found(incident, series.stage != RETRIEVED and episode.drop > 2 * upstream + watched.settings.alerts.min_drop)


def _level(watched: WatchedSeries, series: Series, days: Days) -> float:
    row = watched.rows[series]
    part, whole = watched.panel.part[row, days], watched.panel.whole[row, days]
    return float(np.nansum(part) / max(len(days) if series.kind == VOLUME_DROP else np.nansum(whole), 1))


def _drop(watched: WatchedSeries, series: Series, episode: Episode) -> float:
    """How far another series fell on the episode's days, relative to its own level."""
    expected = _level(watched, series, episode.reference) if series in watched.rows else 0
    return 1 - _level(watched, series, episode.window) / expected if expected else 0


def _at_stake(watched: WatchedSeries, series: Series, episode: Episode) -> Iterator[str]:
    if (credit := watched.credit(ALL).get(series.provider)) is not None:
        alone = counted(round(credit[1, episode.reference].mean()), "match", "matches")
        yield f"It usually covers about {alone} a day that no other provider does."


def _providers(watched: WatchedSeries, series: Series, episode: Episode) -> Iterator[str]:
    """Shapley credit adds up to overall recall, so its changes add up to the fall."""
    if series != Series(RECALL_DROP, signal=series.signal):
        return
    before, now = (watched.panel.whole[episode.series, days].sum() for days in (episode.reference, episode.window))
    changes = {
        name: credit[0, episode.window].sum() / now - credit[0, episode.reference].sum() / before
        for name, credit in watched.credit(series.signal).items()
    }
    total = sum(changes.values())
    named = [name for name in sorted(changes, key=changes.__getitem__) if changes[name] <= _NAMED_PART * total < 0][:3]
    listed = ", ".join(f"{name} {points(changes[name])}" for name in named)
    yield f"The fall is at stage retrieved. By provider, in points of credit: {listed or 'spread over all'}."


def _stage(watched: WatchedSeries, series: Series, episode: Episode) -> Iterator[str]:
    if series.stage == RETRIEVED:
        return
    stages = list(watched.settings.stage_logs)
    stages = stages[: stages.index(series.stage) + 1]
    drops = [_drop(watched, series._replace(stage=stage), episode) for stage in stages]
    yield f"Most of the fall begins at stage {stages[int(np.argmax(np.diff([0, *drops])))]}."


def _segments(watched: WatchedSeries, series: Series, episode: Episode) -> Iterator[str]:
    if series.dimension != ALL:
        return
    splits = [
        (name, segments.names, each)
        for name, segments in watched.dimensions_of(series).items()
        if (each := split(segments, episode.reference, episode.window)) and each.rate < 0
    ]
    if not splits:
        return
    excess = [each.rates / each.rate - each.weights for _, _, each in splits]
    chosen = int(np.argmax([own.max() for own in excess]))
    concentrated = excess[chosen].max() >= _CONCENTRATED
    dimension, names, each = splits[chosen] if concentrated else min(splits, key=lambda found: found[2].mix)
    # Rounded so that the two parts add up to the total as printed.
    total, mix = round(each.mix + each.rate, 3), round(each.mix, 3) + 0.0
    parts = f"{points(mix)} from a change of mix and {points(total - mix)} from a change of rate"
    yield f"By {dimension}, the {points(total)} points are {parts}."
    order = [i for i in np.argsort(each.rates)[:3] if each.rates[i] / each.rate >= max(_NAMED_PART, each.weights[i])]
    listed = ", ".join(f"{names[i]} {points(each.rates[i])} ({each.weights[i]:.0%} of matches)" for i in order)
    yield f"The rate fell mostly in {listed}." if concentrated and listed else "No segment stands out."
