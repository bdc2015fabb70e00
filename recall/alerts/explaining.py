"""Says what an episode was: what fell, by how much, what it costs, and where the fall is."""

from collections.abc import Iterator

import numpy as np

from recall.alerts.detector import Days, Episode
from recall.alerts.incidents import (
    ACCEPTED,
    POPULATION,
    RECALL_DROP,
    RECOVERED,
    REQUESTS,
    VOLUME_DROP,
    Found,
    Incident,
    Series,
)
from recall.alerts.mix import splits_of
from recall.alerts.series import WatchedSeries
from recall.analysis.wording.changes import NAMED_PART, credit_sentences, mix_sentences
from recall.core.names import ALL, RETRIEVED
from recall.core.wording import about, percent, sentence


def explain_episode(watched: WatchedSeries, episode: Episode) -> Found:
    series = watched.series[episode.series]
    expected, observed = (_level(watched, series, days) for days in (episode.reference, episode.window))
    since = watched.day(episode.window[0])
    fell = f"{sentence(series.label)} {'has drifted down' if episode.is_drift else 'fell'}"
    if series.kind == VOLUME_DROP:
        sentences = [f"{fell} from {expected:,.0f} to {observed:,.0f} events a day since {since}."]
        if (credit := watched.credit(ALL).get(series.provider)) is not None:
            alone = about(credit[1, episode.reference].mean(), "match", "matches")
            sentences.append(f"It usually covers {alone} a day that no other provider does.")
    else:
        unit = ("opportunity", "opportunities") if series.measure == REQUESTS else ("match", "matches")
        cost = about((expected - observed) * watched.panel.whole[episode.series, episode.window].mean(), *unit)
        sentences = [f"{fell} from {percent(expected)} to {percent(observed)} since {since}: {cost} a day."]
        sentences += _where(watched, series, episode) if series.lookback_days is None else ()
        sentences += ["Either fewer users are served, or the sample has changed."] * (series.measure == POPULATION)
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


def _where(watched: WatchedSeries, series: Series, episode: Episode) -> Iterator[str]:
    if series == Series(RECALL_DROP, signal=series.signal):
        before, now = (watched.panel.whole[episode.series, days].sum() for days in (episode.reference, episode.window))
        changes = {
            name: credit[0, episode.window].sum() / now - credit[0, episode.reference].sum() / before
            for name, credit in watched.credit(series.signal).items()
        }
        total = sum(changes.values())
        named = [name for name in sorted(changes, key=changes.__getitem__) if changes[name] <= NAMED_PART * total < 0]
        yield from credit_sentences({name: changes[name] for name in named[:3]}, total, {})
    if series.stage != RETRIEVED:
        stages = list(watched.settings.stage_logs)
        drops = [
            _drop(watched, series._replace(stage=each), episode) for each in stages[: stages.index(series.stage) + 1]
        ]
        yield f"Most of the fall begins at stage {stages[int(np.argmax(np.diff([0, *drops])))]}."
    for split in splits_of(episode, watched.dimensions_of(series))[:1] if series.dimension == ALL else ():
        yield from mix_sentences(split)
