"""The tables of results. Each is described once, here, and staging, checks, loading and the docs follow from that."""

from functools import partial
from typing import Any

import sqlalchemy as sa

from recall.core.units import Kind
from recall.metrics.intervals import with_intervals, with_value_intervals
from recall.metrics.spec import Check, TableSpec, at_most, between, equal, unique
from recall.settings import Settings
from recall.warehouse.columns import (
    DIMENSION,
    INSTANT,
    NAMES,
    OBJECT,
    PROVIDER,
    SEGMENT,
    SIGNAL,
    STAGE,
    count,
    daily,
    key,
    metadata,
    ratio,
    value,
)

TABLES: dict[str, TableSpec] = {}
"""By name, in the order in which they are checked."""
METADATA = metadata
"""Every table of the warehouse: these, and those of state and history."""


def tables_of(direction: Kind, settings: Settings) -> list[TableSpec]:
    return [spec for spec in TABLES.values() if direction in spec.directions and spec.is_used(settings)]


def method_version() -> int:
    return max(spec.version for spec in TABLES.values())


def _table(name: str, comment: str, *columns: sa.schema.SchemaItem, **spec: Any) -> TableSpec:
    """Every table also has the key columns `recommender` and `day`. `spec` takes the other fields of `TableSpec`."""
    TABLES[name] = TableSpec(daily(name, comment, *columns), **spec)
    return TABLES[name]


def _not_halved(name: str) -> Check:
    advice = (
        f"Changed files would take its {name} count from {{published_{name}}} to {{{name}}}, which halves it. "
        "Restore the files, or accept the change with recall backfill --force."
    )
    return Check(f"changed files do not halve {name}", at_most(f"least_{name}", name), advice)


dataset = _table(
    "recall_dataset",
    "One row for each relevant match, with the providers and stages that cover it.",
    key("user_id", "The user, as text."),
    key("item_id", "The item, as text."),
    value("matched_at", INSTANT, "The pair's first relevant event on the day."),
    value("event_types", NAMES, "The relevant logs that hold the pair on the day, sorted."),
    value("providers", NAMES, "The providers that retrieved the pair before the match, sorted."),
    value("stages", NAMES, "The later stages that cover the match, sorted."),
    value("signals", OBJECT, "True or false for each signal, or null while it is pending."),
    value("attributes", OBJECT, "The kept attributes of the event, the user and the item, and the bands of activity."),
    value("attributed_to", sa.Text, "The provider that the first event names; null for an organic match.", null=True),
    value("miss_reason", sa.Text, "Why no provider covers the match; null if one does.", null=True),
    value("item_title", sa.Text, "The item's title, from its attributes.", null=True),
    value("item_age_days", sa.Integer, "The day minus the day on which the item was created.", null=True),
    sa.Index("recall_dataset_by_user", "recommender", "user_id"),
    kind=Kind.DATASET,
    checks={
        "dataset_rows": [
            Check("a pair has one row a day", between("repeated_pairs", 0, 0)),
            Check("every row has its ids, time and event type", between("missing_parts", 0, 0)),
        ],
        "dataset_days": [
            Check("there is a row for each match", equal("row_count", "matches")),
            Check("covered rows agree with recall_metrics", equal("covered_rows", "covered")),
        ],
    },
)

metrics = _table(
    "recall_metrics",
    "Recall for each direction, signal, stage, provider and segment. Over a range, divide sums; never average recall.",
    key("direction", "backward: the day's matches. forward: the day's retrievals. Never compare the two."),
    key("signal", SIGNAL),
    key("stage", STAGE),
    key("provider", f"{PROVIDER} Single providers appear at stage retrieved only."),
    key("dimension", DIMENSION),
    key("segment", SEGMENT),
    count("covered", "Matches that were in the stage's log before the match."),
    count("matches", "Relevant matches: on the day (backward), or from it to the end of the lookback (forward)."),
    ratio("recall", "covered / matches."),
    ratio("ci_low", "Lower end of the 95% interval, with the user as the unit of sampling."),
    ratio("ci_high", "Upper end of the 95% interval."),
    ratio("effective_matches", "How many independent matches would make recall as precise as these users' do."),
    sa.Index("recall_metrics_by_series", "recommender", "direction", "dimension", "stage", "signal", "provider", "day"),
    kind=None,
    stage="stage",
    signal="signal",
    finish=with_intervals,
    version=2,
    checks={
        "metric_rows": [
            Check("keys are unique", unique("signal", "stage", "provider", "dimension", "segment")),
            Check("covered is at most matches", at_most("covered", "matches")),
            Check("recall is between 0 and 1", between("recall", 0, 1)),
            Check("recall lies within its interval", between("outside_interval", 0, 0)),
            Check("no provider is above (all)", at_most("covered", "covered_by_any")),
            Check("segments' matches sum to the total", equal("segments_matches", "total_matches")),
            Check("segments' covered sum to the total", equal("segments_covered", "total_covered")),
        ],
        "metric_units": [
            Check("every match is counted once", equal("matches", "expected_matches")),
            _not_halved("matches"),
            _not_halved("covered"),
        ],
    },
)

volumes = _table(
    "recall_volumes",
    "How much each log holds on each published day.",
    key("log", "retrieved, the name of a relevant log, stage or signal, or drops.STAGE."),
    key("provider", f"{PROVIDER} Only the retrieved log has single ones, and a log of drops has its reasons."),
    count("event_count", "Events, repeats included."),
    count("pairs", "Distinct pairs of user and item."),
    count("users", "Distinct users."),
    count("unmatched", "For a signal's log, the events that belong to no open match.", null=True),
    count("items", "Distinct items. Null in rows of an older release, until a backfill counts them.", null=True),
    value(
        "deepest_rank",
        sa.Integer,
        "The worst rank logged, where the best is 1. Null if there is none, or items is null.",
        null=True,
    ),
    sa.Index("recall_volumes_by_series", "recommender", "log", "provider", "day"),
    kind=Kind.VOLUME,
    stage="log",
)

funnel = _table(
    "recall_funnel",
    "How many of a day's matches survive each stage.",
    key("signal", SIGNAL),
    key("provider", "seen and passed count only the matches that this provider covers; (all) is no restriction."),
    key("stage", STAGE),
    value("position", sa.Integer, "The stage's place in the funnel; retrieved is 0."),
    count("matches", "All matches of the day."),
    count("seen", "Matches that this stage covers."),
    count("passed", "Matches that this stage and every earlier one cover."),
    ratio("cumulative_recall", "passed / matches."),
    ratio("share_of_retrieved", "passed / passed at stage retrieved."),
    ratio("survival", "passed / passed at the previous stage; null at position 0."),
    kind=Kind.FUNNEL,
    stage="stage",
    signal="signal",
    checks={
        "funnel": [
            Check("passed is at most seen", at_most("passed", "seen")),
            Check("seen is at most matches", at_most("seen", "matches")),
            Check("survival is between 0 and 1", between("survival", 0, 1)),
        ]
    },
)

precision = _table(
    "recall_precision",
    "How many of a day's candidates at each stage became matches within the lookback.",
    key("signal", SIGNAL),
    key("stage", STAGE),
    key("provider", f"{PROVIDER} Single providers appear at stage retrieved only."),
    count("candidates", "Distinct pairs in the stage's log on the day."),
    count("hits", "Distinct pairs among the matches that those candidates cover."),
    ratio("precision", "hits / candidates."),
    kind=Kind.FORWARD,
    stage="stage",
    signal="signal",
    checks={None: [Check("hits are at most candidates", at_most("hits", "candidates"))]},
)

providers = _table(
    "recall_providers",
    "The credit that each provider earns for a day's matches.",
    key("signal", SIGNAL),
    key("provider", "A match provider, or a name that appears only in attributed_to."),
    count("matches", "All matches of the day."),
    count("covered", "Matches that the provider covers."),
    count("sole", "Matches that it alone covers: the coverage lost by switching it off."),
    value("shapley", sa.Double, "The sum of 1/m over its matches, where m providers cover each."),
    count("attributed", "Matches whose attributed_to names it."),
    ratio("attributed_share", "attributed / matches attributed to any provider."),
    count("covered_organic", "Matches with no attributed_to that the provider covers."),
    kind=Kind.BACKWARD,
    signal="signal",
    checks={
        "credit": [
            Check("Shapley credit sums to the overall covered", equal("shapley", "covered")),
            Check("credit lies between sole and covered", between("credit_out_of_bounds", 0, 0)),
        ]
    },
)

misses = _table(
    "recall_misses",
    "Matches that no provider covers, by reason. There are rows only where some were missed.",
    key("signal", SIGNAL),
    key("reason", "user_not_served, item_not_in_pool, retrieved_too_late or not_matched."),
    key("dimension", DIMENSION),
    key("segment", SEGMENT),
    count("missed", "Matches missed for this reason."),
    count("matches", "All matches of the segment."),
    kind=Kind.BACKWARD,
    signal="signal",
    checks={"misses": [Check("every miss has one reason", equal("missed", "uncovered"))]},
)

curves = _table(
    "recall_curves",
    "Backward recall under a shorter lookback, or counting only the top ranks.",
    key("curve", "lookback or rank."),
    key("provider", PROVIDER),
    key("cutoff", "Days before the match's own, or the worst rank that counts.", sa.Integer()),
    count("covered", "Matches with a covering row within the cutoff."),
    count("matches", "All matches of the day."),
    ratio("recall", "covered / matches."),
    kind=Kind.BACKWARD,
    checks={"curves": [Check("a curve rises, and ends at most at recall", at_most("covered", "ceiling"))]},
)

overlap = _table(
    "recall_overlap",
    "For each ordered pair of a day's providers, the matches that both cover.",
    key("provider", "A match provider."),
    key("other_provider", "Another one."),
    count("shared", "Matches that both cover."),
    kind=Kind.BACKWARD,
    checks={"overlap": [Check("shared is at most covered", at_most("shared", "covered"))]},
)

delays = _table(
    "recall_delays",
    "How long each signal took to arrive for a day's matches.",
    key("signal", "A delayed signal."),
    key("days_after", "The day of the signal's first event minus the day of the match.", sa.Integer()),
    count("signalled", "Matches whose signal arrived then."),
    kind=Kind.BACKWARD,
    signal="signal",
)

population = _table(
    "recall_population",
    "With the setting population, how many of a day's matches it leaves out of every other table.",
    count("matches", "Matches inside the population."),
    count("left_out", "Matches outside it."),
    ratio("left_out_share", "left_out / (matches + left_out)."),
    ratio("effective_size", "How many users of equal weight would make that share as precise."),
    kind=Kind.BACKWARD,
    is_used=lambda settings: settings.population,
)

requests = _table(
    "recall_requests",
    "With the setting requests, recall for each request. It belongs to the day of the match.",
    key("signal", SIGNAL),
    key("provider", PROVIDER),
    count("covered", "Opportunities whose request has the provider's row for the match's item."),
    count("opportunities", "Pairs of a match and a request of its user, within the horizon before it."),
    ratio("recall", "covered / opportunities."),
    ratio("ci_low", "Lower end of the 95% interval, with the user as the unit of sampling."),
    ratio("ci_high", "Upper end of the 95% interval."),
    ratio("effective_size", "How many independent opportunities would make recall as precise."),
    kind=Kind.BACKWARD,
    signal="signal",
    finish=partial(with_intervals, size_name="effective_size"),
    is_used=lambda settings: settings.requests,
    checks={None: [Check("covered is at most opportunities", at_most("covered", "opportunities"))]},
)

request_curves = _table(
    "recall_request_curves",
    "Recall for each request, counting only each provider's top ranks. This is what offline recall@k estimates.",
    key("provider", PROVIDER),
    key("cutoff", "The worst rank that counts.", sa.Integer()),
    count("covered", "Opportunities with a covering row within the cutoff."),
    count("opportunities", "All opportunities of the day."),
    ratio("recall", "covered / opportunities."),
    kind=Kind.BACKWARD,
    is_used=lambda settings: settings.requests,
    checks={None: [Check("covered is at most opportunities", at_most("covered", "opportunities"))]},
)

_NOT_NUMBERS = (
    "Of the events of the matches for the signal {signal}, {not_numbers:,} had a value that is no number, which counts "
    "as 0. Amounts are written as 1234.5, with no currency. An expression in columns: {{value: ...}} can convert them."
)
values = _table(
    "recall_values",
    "Where a log has a value, backward recall as a share of the matches' value. Over a range, divide sums.",
    key("signal", f"{SIGNAL} The value is that of the signal's own events."),
    key("stage", STAGE),
    key("provider", f"{PROVIDER} Single providers appear at stage retrieved only."),
    key("dimension", DIMENSION),
    key("segment", SEGMENT),
    value("covered_value", sa.Double, "The value of the covered matches."),
    value("value", sa.Double, "The value of all matches."),
    ratio("recall", "covered_value / value."),
    ratio("ci_low", "Lower end of the 95% interval, with the user as the unit of sampling."),
    ratio("ci_high", "Upper end of the 95% interval."),
    kind=Kind.BACKWARD,
    stage="stage",
    signal="signal",
    finish=with_value_intervals,
    is_used=lambda settings: settings.valued_signals,
    checks={
        None: [Check("covered value is at most value", at_most("covered_value", "value"))],
        "values": [Check("values are numbers", between("not_numbers", 0, 0), _NOT_NUMBERS, "warn")],
    },
)

match_values = _table(
    "recall_match_values",
    "The value of each match of recall_dataset, where it is over zero.",
    key("user_id", "The user, as text."),
    key("item_id", "The item, as text."),
    key("signal", "Whose events have the value; (all) is the relevant logs'."),
    value("value", sa.Double, "The sum over those events."),
    kind=Kind.DATASET,
    is_used=lambda settings: settings.valued_signals,
)

drops = _table(
    "recall_drops",
    "With the setting drops, the matches that each stage lost, by the reasons that it logged.",
    key("signal", SIGNAL),
    key("stage", STAGE),
    key("reason", "The rule that dropped them; (unknown) where none was logged in time."),
    count("lost", "Matches with this reason that passed the stage before and not this one."),
    count("sole", "Those of them with no other reason."),
    count("dropped", "Distinct pairs that it dropped on the day, matches or not. Null for (unknown).", null=True),
    kind=Kind.DROPS,
    stage="stage",
    signal="signal",
    is_used=lambda settings: settings.drops,
    checks={None: [Check("sole is at most lost", at_most("sole", "lost"))]},
)
