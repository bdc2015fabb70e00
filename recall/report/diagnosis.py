"""Applies the rules of the findings to the data of one range and signal. Each result is computed once."""

from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
import pandas as pd

from recall.analysis.caveats import Caveat, Trouble, caveats_of
from recall.analysis.drops import StageDrops, summarise_drops
from recall.analysis.experiment import Outcome, metric_of
from recall.analysis.funnel import Funnel, summarise_funnel
from recall.analysis.releases import naming_releases
from recall.analysis.selection import DEFAULT_DAYS
from recall.analysis.supply import stopped_providers
from recall.core.names import ALL
from recall.metrics.experiments.measures import Metric
from recall.report import findings
from recall.report.data import EXPERIMENTS_SHOWN, NO_DAYS, WHOLE, ReportData, Segment
from recall.report.figures import Figures, figures_of, on_days
from recall.report.findings import Finding
from recall.report.ranges import Range
from recall.report.redundancy import redundant


class Diagnosis:
    def __init__(self, data: ReportData, chosen: Range, signal: str) -> None:
        self.data, self.range, self.signal, self.window = data, chosen, signal, data.windows[chosen, signal]
        self.days = days = self.window.days
        self.curves, self.overlap = (data.sums[chosen, signal, name] for name in ("curves", "overlap"))
        self.providers = [name for name in data.providers if name in days.providers]
        """Those that are drawn and have rows on these days."""
        self.daily_credit = on_days(data.credit[data.credit["signal"] == signal], days.dates)
        self.credit = self.daily_credit.drop(columns=["day", "signal"]).groupby("provider").sum()
        self.matches, self.attributed = days.matches, sum(each.attributed for each in days.days)
        self.caveats: list[Caveat] = caveats_of(days)
        self.recent = data.recent(days)
        self._pooled = data.matches[signal].take(data.matches[signal].on(self.window.dates))
        self._groups, self._figures = cache(self._pooled.groups), dict[Segment, Figures]()
        self.missed: dict[Segment, dict[str, int]] = {}
        """By reason, the commonest first."""
        for dimension, name, reason, count in data.sums[chosen, signal, "reasons"].itertuples(index=False):
            self.missed.setdefault(Segment(dimension, name), {})[reason] = count

    def daily(self, segment: Segment = WHOLE, direction: str = "backward") -> pd.DataFrame:
        return self.data.daily.get((direction, self.signal, segment), NO_DAYS)

    def figures(self, segment: Segment = WHOLE) -> Figures:
        if segment not in self._figures:
            own, sole, lacking = None, {}, self.data.lacking[self.signal]
            if segment == WHOLE:
                own = self._pooled
                sole = {str(name): n for name, n in self.credit["sole"].items()} | {ALL: self.credit["sole"].sum()}
            elif segment.dimension in self._pooled.segments:
                own = self._pooled.take(self._groups(segment.dimension).get(segment.name, np.zeros(0, np.intp)))
            # Own changes take several passes over the matches, so segments and long ranges go without.
            has_own = segment == WHOLE and (self.range.is_default or len(self.days.days) <= DEFAULT_DAYS)
            releases = self.data.settings.releases if has_own else None
            self._figures[segment] = figures_of(self.window, own, lacking, self.daily(segment), sole, releases)
        return self._figures[segment]

    @property
    def undrawn(self) -> list[str]:
        """A note, if the charts leave providers out."""
        drawn, total = len(self.providers), len(self.days.providers)
        why = "which cover the most over the whole report. The table of providers has them all"
        return [f"Only {drawn} of the {total} providers are drawn, {why}."] if drawn < total else []

    @cached_property
    def candidates(self) -> dict[str, tuple[float, float]]:
        """For each provider, the distinct pairs that it retrieved on a mean day, and for a mean user and day."""
        logged, found = [each.volumes for each in self.days.days if each.volumes], {}
        for name in {name for each in logged for name in each}:
            own = [each[name] for each in logged if name in each]
            pairs, users = sum(each.pairs for each in own), sum(each.users for each in own)
            found[name] = pairs / len(logged), pairs / max(users, 1)
        return found

    @cached_property
    def funnel(self) -> Funnel:
        return summarise_funnel(on_days(self.data.stages[self.data.stages["signal"] == self.signal], self.days.dates))

    @cached_property
    def drops(self) -> dict[str, StageDrops]:
        if (data := self.data).drops is None:
            return {}
        drops, stages = (rows[rows["signal"] == self.signal] for rows in (data.drops, data.stages))
        return summarise_drops(self.funnel, drops, stages, data.volumes)

    @cached_property
    def values(self) -> pd.DataFrame | None:
        """By provider, if the matches have any value."""
        rows = self.data.values.get((self.range, self.signal))
        return rows.set_index("provider").astype(float) if rows is not None and rows["value"].any() else None

    @cached_property
    def value_orders(self) -> findings.Orders | None:
        """By count, and by value. For judging noise, value is scaled to as many matches as it is worth."""
        if self.values is None:
            return None
        rows, whole = self.values.drop(ALL), self.values.loc[ALL]
        size = np.nan_to_num(whole["effective_matches"], nan=self.matches)
        return findings.compare_orders(
            rows["covered"].to_dict(), (rows["covered_value"] * size / whole["value"]).to_dict()
        )

    @cached_property
    def provider_remarks(self) -> dict[str, str]:
        """Why a provider's figures should not be taken at face value."""
        remarks = {
            each.series.provider: "Its volume is under an open incident."
            for each in self.data.incidents
            if each.is_provider_volume and not each.resolved_on and each.since <= self.days.last
        }
        for each in (own for own in self.caveats if own.providers):
            said = "It has stopped." if each.trouble is Trouble.STOPPED else "It is under a failed check."
            remarks |= dict.fromkeys(each.providers, said)
        return self._in_one_arm | remarks

    @cached_property
    def findings(self) -> list[Finding]:
        """Of those that ask for the same next step, the one to tell first comes first."""
        releases = self.data.settings.releases
        changes = (
            each._replace(detail=naming_releases(each.detail, releases, *each.begins)) for each in self._changes()
        )
        return [*changes, *self._redundancy(), *self._losses(), *self._trials()]

    def findings_in(self, section: str) -> list[Finding]:
        return findings.ranked(each for each in self.findings if each.section == section)

    @cached_property
    def _in_one_arm(self) -> dict[str, str]:
        return {
            row["provider"]: f"It covers matches in only one arm of the experiment {outcome.name}: "
            f"{outcome.experiment.control if row['control_value'] else row['variant']}."
            for outcome in self.data.experiments
            if outcome.rows and outcome.status["first_day"] <= self.days.last
            if outcome.status["last_day"] >= self.days.first
            for row in outcome.rows
            if row["provider"] != ALL and metric_of(row) == Metric(provider=row["provider"])
            if row["variant"] != outcome.experiment.holdout and row["difference"]
            if 0 in (row["control_value"], row["variant_value"])
        }

    def _changes(self) -> Iterator[Finding]:
        stopped = stopped_providers(self.days)
        yield from findings.outages(stopped, self.daily_credit, self.days)
        if comparison := self.figures().comparison:
            yield from findings.changes(comparison, stopped, self._in_one_arm)

    def _redundancy(self) -> Iterator[Finding]:
        """A provider that has been retired needs no switching off, and one that has just begun has had no chance."""
        doubts = (Trouble.FAILED_CHECK, Trouble.TIMING, Trouble.SAMPLE)
        if all(each.providers or each.trouble not in doubts for each in self.caveats):
            days, has_all = self.days, self.data.lacking[self.signal].keys().isdisjoint(self.days.dates)
            running = {name for each in days.days for name, own in each.volumes.items() if own.event_count}
            unreliable = {*self.provider_remarks, *({*days.providers} - running)}
            new = {*days.providers} - {*days.days[0].evidence.providers}
            own = self._pooled.within(days) if has_all else None
            yield from redundant(self.figures().rows, own, days, unreliable, new)

    def _losses(self) -> Iterator[Finding]:
        yield from findings.bottlenecks(self.funnel, self.days, self.drops)
        # If the log may be a sample, or its times wrong, so may every reason but one: the rest say what it lacked.
        in_doubt = any(each.trouble in (Trouble.TIMING, Trouble.SAMPLE) for each in self.caveats)
        if patterns := [each for each in self.recent.patterns if each.reason == "not_matched" or not in_doubt]:
            yield from findings.missed_patterns(patterns[:2], len(self.recent.rows), self.recent.span, self.days)
        if not in_doubt:
            yield from findings.leading_reasons(self.missed.get(WHOLE, {}))

    def _trials(self) -> Iterator[Finding]:
        for section, outcome in experiment_sections(self.data).items():
            signal = outcome.experiment.primary.signal
            if outcome.primaries and self.signal in (ALL, signal) and outcome.status["last_day"] <= self.data.days.last:
                daily = on_days(self.data.daily.get(("backward", signal, WHOLE), NO_DAYS), self.days.dates)
                if not {*self.days.dates}.isdisjoint(outcome.days_of(outcome.primaries[0])):
                    matches = int(daily.loc[daily["provider"] == ALL, "matches"].sum())
                    yield findings.experiment_verdict(outcome, section, self.days.span, matches)
        credit = self.credit.reindex(self.providers, fill_value=0)
        orders = findings.compare_orders(credit["covered"].to_dict(), credit["covered_organic"].to_dict())
        yield from findings.organic_order(orders, self.attributed, self.matches)
        if self.value_orders and self.values is not None:
            yield from findings.value_order(self.value_orders, self.values["covered"].to_dict(), self.days)


def experiment_sections(data: ReportData) -> dict[str, Outcome]:
    return {f"experiment-{number}": each for number, each in enumerate(data.experiments[:EXPERIMENTS_SHOWN], 1)}
