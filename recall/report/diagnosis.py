"""Applies the rules of the findings to the data of one range and signal. Each result is computed once."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property

import numpy as np
import pandas as pd

from recall.analysis.coverage import Coverage
from recall.analysis.experiment_summary import ExperimentSummary, metric_of
from recall.analysis.funnel import Funnel, summarise_funnel
from recall.analysis.matches import Numbers
from recall.analysis.patterns import Pattern, find_patterns
from recall.analysis.supply import Supply, supply_changes
from recall.core.names import ALL
from recall.metrics.experiments.measures import Metric
from recall.report import findings
from recall.report.caveats import Attributed, Caveat, failed_checks, stopped_providers
from recall.report.data import EXPERIMENTS_SHOWN, RECOMMENDED, WHOLE, ReportData, Segment
from recall.report.figures import Figures, figures_of, on_days, restricted
from recall.report.findings import Finding, Orders, compare_orders
from recall.report.ranges import Range
from recall.report.redundancy import redundant

_MOST_PATTERNS = 2
_DAILY_COLUMNS = ["day", "provider", "covered", "matches"]


class Diagnosis:
    def __init__(self, data: ReportData, chosen: Range, signal: str) -> None:
        self.data, self.range, self.signal = data, chosen, signal
        self.window, self.reasons, self.curves, self.overlap = data.by_range[chosen, signal]
        self.days = self.window.days
        self._rows = data.match_rows[signal]
        self._figures: dict[Segment, Figures] = {}
        self._groups: dict[str, dict[str, Numbers]] = {}

    def daily(self, segment: Segment = WHOLE, direction: str = "backward") -> pd.DataFrame:
        rows = self.data.daily.get((direction, self.signal, segment))
        return pd.DataFrame(columns=_DAILY_COLUMNS) if rows is None else rows

    def figures(self, segment: Segment = WHOLE) -> Figures:
        if segment not in self._figures:
            sole = {str(name): int(n) for name, n in self.credit["sole"].items()} if segment == WHOLE else None
            self._figures[segment] = figures_of(
                self.window, self._coverage(segment), self._rows.lacking, self.daily(segment), sole, self.supply
            )
        return self._figures[segment]

    def missed(self, segment: Segment = WHOLE) -> dict[str, int]:
        """By reason, the commonest first."""
        return self._missed.get(segment, {})

    def attributed_in(self, segment: Segment = WHOLE) -> Attributed:
        if coverage := self._own_coverage(segment):
            names, numbers = coverage.matches.segments[RECOMMENDED.dimension]
            own = np.array([name == RECOMMENDED.name for name in names], bool)[numbers]
            return Attributed(int(own.sum()), int(coverage.covers[:, own].any(axis=0).sum()))
        if segment == RECOMMENDED:
            row = self.figures(segment).rows[0]
            return Attributed(row["matches"], row["covered"])
        return Attributed(self.attributed if segment == WHOLE else 0, None)

    @cached_property
    def stopped(self) -> dict[str, date]:
        """The last day of each of the range's providers that has stopped."""
        found = stopped_providers(self.data.supply, self.days.dates[-1])
        return {name: found[name] for name in self.days.providers if name in found}

    @cached_property
    def supply(self) -> Supply:
        compared = self.window.compared
        return supply_changes(self.data.supply, *(each.dates for each in compared)) if compared else {}

    @cached_property
    def candidates(self) -> pd.DataFrame:
        """For each provider, the distinct pairs that it retrieved on a mean day, and for a mean user and day."""
        rows = self.data.supply[self.data.supply["day"].isin(self.days.dates)]
        sums = rows.groupby("provider")[["pairs", "users"]].sum().astype(float)
        return pd.DataFrame({"a_day": sums["pairs"] / rows["day"].nunique(), "a_user": sums["pairs"] / sums["users"]})

    @cached_property
    def daily_credit(self) -> pd.DataFrame:
        return on_days(self.data.credit[self.data.credit["signal"] == self.signal], self.days.dates)

    @cached_property
    def credit(self) -> pd.DataFrame:
        """The sums of `recall_providers` for each provider."""
        return self.daily_credit.drop(columns=["day", "signal"]).groupby("provider").sum()

    @cached_property
    def providers(self) -> list[str]:
        """Those that are drawn and have rows on these days."""
        return [name for name in self.data.providers if name in self.days.providers]

    @cached_property
    def matches(self) -> int:
        return sum(each.matches for each in self.days.days)

    @cached_property
    def attributed(self) -> int:
        return int(self.credit["attributed"].sum())

    @cached_property
    def organic_orders(self) -> Orders:
        """By recall on all matches, and on organic ones."""
        credit = self.credit.reindex(self.providers, fill_value=0)
        return compare_orders(credit["covered"].to_dict(), credit["covered_organic"].to_dict())

    @cached_property
    def funnel(self) -> Funnel:
        return summarise_funnel(on_days(self.data.stages[self.data.stages["signal"] == self.signal], self.days.dates))

    @cached_property
    def recent(self) -> pd.DataFrame:
        """The latest of the range's matches, which are searched for patterns."""
        return on_days(self.data.recent[self.signal].rows, self.days.dates).reset_index(drop=True)

    @cached_property
    def recent_span(self) -> str:
        first, last = (day.date() for day in self.recent["day"].agg(["min", "max"]))
        return str(first) if first == last else f"{first}..{last}"

    @cached_property
    def patterns(self) -> list[Pattern]:
        return find_patterns(self.recent)

    @cached_property
    def caveats(self) -> list[Caveat]:
        return list(failed_checks(on_days(self.data.warnings, self.days.dates), self.days.providers))

    @property
    def is_timing_in_doubt(self) -> bool:
        return any(caveat.is_of_timing for caveat in self.caveats)

    @cached_property
    def experiments(self) -> dict[str, ExperimentSummary]:
        """By the id of its section, each whose primary metric has a day of the range, and none past the report."""
        return {
            section: each
            for section, each in experiment_sections(self.data).items()
            if each.primaries
            and each.status["last_day"] <= self.data.days.last
            and not {*self.days.dates}.isdisjoint(each.days_of(each.primaries[0]))
        }

    @cached_property
    def provider_remarks(self) -> dict[str, str]:
        """Why a provider's figures should not be taken at face value."""
        remarks = {
            row["provider"]: f"It covers matches in only one arm of the experiment {outcome.name}: {arm}."
            for outcome in self.data.experiments
            if outcome.rows and outcome.status["last_day"] >= self.days.dates[0]
            for row in outcome.rows
            if (arm := _only_arm(outcome, row))
        }
        remarks |= {name: f"It retrieved nothing after {day}." for name, day in self.stopped.items()}
        for incident in self.data.incidents:
            if incident.is_provider_volume and not incident.resolved_on:
                remarks[incident.series.provider] = "Its volume is under an open incident."
        return remarks | {name: "It is under a failed check." for each in self.caveats for name in each.providers}

    @cached_property
    def findings(self) -> list[Finding]:
        """All of them, by the matches at stake."""
        return findings.ranked([*self._changes(), *self._redundancy(), *self._losses(), *self._trials()])

    def findings_in(self, section: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.section == section]

    def _changes(self) -> Iterator[Finding]:
        figures = self.figures()
        if figures.compared:
            yield from findings.fall(figures.changes[ALL], *figures.compared)
            remarks = self.provider_remarks
            if figures.is_mostly_mix:
                remarks = (
                    dict.fromkeys(figures.changes, "The mix of segments changed too, which may explain it.") | remarks
                )
            yield from findings.movers(figures.changes, *figures.compared, self.supply, remarks)

    def _redundancy(self) -> Iterator[Finding]:
        """A provider that has been retired needs no switching off, and one that has just begun has had no chance."""
        if any(caveat.is_about_all for caveat in self.caveats):
            return iter(())
        running = set(self.data.supply.loc[self.data.supply["event_count"] > 0, "provider"])
        unreliable = [name for name in self.days.providers if name in self.provider_remarks or name not in running]
        new = [name for name in self.days.providers if name not in self.days.days[0].evidence.providers]
        return redundant(self.figures().rows, self._own_coverage(WHOLE), self.days, unreliable, new)

    def _losses(self) -> Iterator[Finding]:
        yield from findings.bottlenecks(self.funnel, self.days)
        # Where the logs' times are in doubt, so is every reason but one: the rest say what came before the match.
        in_doubt = self.is_timing_in_doubt
        if patterns := [each for each in self.patterns if each.reason == "not_matched" or not in_doubt]:
            yield from findings.missed_patterns(
                patterns[:_MOST_PATTERNS], len(self.recent), self.recent_span, self.days
            )
        if not in_doubt:
            yield from findings.leading_reasons(self.missed())

    def _trials(self) -> Iterator[Finding]:
        for section, outcome in self.experiments.items():
            if self.signal in (ALL, signal := outcome.experiment.primary.signal):
                daily = self.data.daily.get(("backward", signal, WHOLE), pd.DataFrame(columns=_DAILY_COLUMNS))
                matches = on_days(daily[daily["provider"] == ALL], self.days.dates)["matches"].sum()
                yield from findings.verdicts(outcome, section, self.days.span, int(matches))
        if self.attributed:
            yield from findings.organic_order(self.organic_orders, self.attributed, self.matches)

    @cached_property
    def _missed(self) -> dict[Segment, dict[str, int]]:
        found: dict[Segment, dict[str, int]] = {}
        for dimension, name, reason, count in self.reasons.sort_values(
            ["missed", "reason"], ascending=False
        ).to_numpy():
            found.setdefault(Segment(dimension, name), {})[reason] = int(count)
        return found

    def _own_coverage(self, segment: Segment) -> Coverage | None:
        """Of the range's days, if it has them all."""
        coverage, is_whole = self._coverage(segment), self._rows.lacking.keys().isdisjoint(self.days.dates)
        return restricted(coverage, self.days) if coverage and is_whole else None

    def _coverage(self, segment: Segment) -> Coverage | None:
        coverage = self._rows.coverage
        if coverage is None or segment == WHOLE:
            return coverage
        if segment.dimension not in coverage.matches.segments:
            return None
        if segment.dimension not in self._groups:
            self._groups[segment.dimension] = coverage.matches.groups(segment.dimension)
        return coverage.take(self._groups[segment.dimension].get(segment.name, np.array([], np.intp)))


def experiment_sections(data: ReportData) -> dict[str, ExperimentSummary]:
    return {f"experiment-{number}": each for number, each in enumerate(data.experiments[:EXPERIMENTS_SHOWN], 1)}


def _only_arm(outcome: ExperimentSummary, row: dict[str, object]) -> str | None:
    """The arm in which a row's provider covers matches, if it covers none in the other."""
    is_of_a_provider = row["provider"] != ALL and metric_of(row)._replace(provider=ALL) == Metric()
    if not is_of_a_provider or row["variant"] == outcome.experiment.holdout:
        return None
    if row["control_value"] == 0 and row["variant_value"]:
        return str(row["variant"])
    return outcome.experiment.control if row["variant_value"] == 0 and row["control_value"] else None
