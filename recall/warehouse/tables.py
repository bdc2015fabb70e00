"""The reporting tables as they are today. `migrations/` brings a warehouse here, and a test holds the two together."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql
from sqlalchemy.types import TypeEngine

metadata = sa.MetaData()

# Byte order makes keys quicker to load, and sorts the same on both warehouses.
KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
NAMES = sa.JSON().with_variant(postgresql.ARRAY(sa.Text()), "postgresql")
OBJECT = sa.JSON().with_variant(postgresql.JSONB(), "postgresql")
INSTANT = sa.DateTime(timezone=True)
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _key(name: str, comment: str, kind: TypeEngine[Any] = KEY) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, comment=comment)


def _value(name: str, kind: Any, comment: str, *, null: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=null, comment=comment)


def _count(name: str, comment: str, *, null: bool = False) -> sa.Column[Any]:
    return _value(name, sa.BigInteger, comment, null=null)


def _ratio(name: str, comment: str) -> sa.Column[Any]:
    return _value(name, sa.Double, f"{comment} Null where the denominator is zero.", null=True)


_RECOMMENDER = "The name in the recommender's settings."
_DAY = "A calendar day in the recommender's time zone."
_SIGNAL = "Only matches that got this delayed signal; (all) is every match."
_STAGE = "retrieved, or a later stage."
_PROVIDER = "A match provider; (all) is any provider."
_DIMENSION = "The attribute that matches are split by; (all) is no split."
_SEGMENT = "The attribute's value; (unknown) where it is missing."


def _daily(name: str, comment: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(
        name, metadata, _key("recommender", _RECOMMENDER), _key("day", _DAY, sa.Date()), *parts, comment=comment
    )


def _history(name: str, comment: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        _value("recommender", KEY, _RECOMMENDER),
        _value("day", sa.Date, _DAY),
        *parts,
        _key("id", "Rises with time.", SERIAL),
        sa.Index(f"{name}_by_day", "recommender", "day"),
        comment=comment,
    )


dataset = _daily(
    "recall_dataset",
    "One row for each relevant match, with the providers and stages that cover it.",
    _key("user_id", "The user, as text."),
    _key("item_id", "The item, as text."),
    _value("matched_at", INSTANT, "The pair's first relevant event on the day."),
    _value("event_types", NAMES, "The relevant logs that hold the pair on the day, sorted."),
    _value("providers", NAMES, "The providers that retrieved the pair before the match, sorted."),
    _value("stages", NAMES, "The later stages that cover the match, sorted."),
    _value("signals", OBJECT, "True or false for each signal, or null while it is pending."),
    _value("attributes", OBJECT, "The kept attributes of the event, the user and the item."),
    _value("attributed_to", sa.Text, "The provider that the first event names; null for an organic match.", null=True),
    _value("miss_reason", sa.Text, "Why no provider covers the match; null if one does.", null=True),
    _value("item_title", sa.Text, "The item's title, from its attributes.", null=True),
    _value("item_age_days", sa.Integer, "The day minus the day on which the item was created.", null=True),
    sa.Index("recall_dataset_by_user", "recommender", "user_id"),
)

metrics = _daily(
    "recall_metrics",
    "Recall for each direction, signal, stage, provider and segment. Over a range, divide sums; never average recall.",
    _key("direction", "backward: the day's matches. forward: the day's retrievals. Never compare the two."),
    _key("signal", _SIGNAL),
    _key("stage", _STAGE),
    _key("provider", f"{_PROVIDER} Single providers appear at stage retrieved only."),
    _key("dimension", _DIMENSION),
    _key("segment", _SEGMENT),
    _count("covered", "Matches that were in the stage's log before the match."),
    _count("matches", "Relevant matches: on the day (backward), or from it to the end of the lookback (forward)."),
    _ratio("recall", "covered / matches."),
    _ratio("ci_low", "Lower end of the 95% interval, with the user as the unit of sampling."),
    _ratio("ci_high", "Upper end of the 95% interval."),
    sa.Index("recall_metrics_by_series", "recommender", "direction", "dimension", "stage", "signal", "provider", "day"),
)

volumes = _daily(
    "recall_volumes",
    "How much each log holds on each published day.",
    _key("log", "retrieved, or the name of a relevant log, stage or signal."),
    _key("provider", f"{_PROVIDER} Single providers appear for the retrieved log only."),
    _count("event_count", "Events, repeats included."),
    _count("pairs", "Distinct pairs of user and item."),
    _count("users", "Distinct users."),
    _count("unmatched", "For a signal's log, the events that belong to no open match.", null=True),
    sa.Index("recall_volumes_by_series", "recommender", "log", "provider", "day"),
)

funnel = _daily(
    "recall_funnel",
    "How many of a day's matches survive each stage.",
    _key("signal", _SIGNAL),
    _key("provider", "seen and passed count only the matches that this provider covers; (all) is no restriction."),
    _key("stage", _STAGE),
    _value("position", sa.Integer, "The stage's place in the funnel; retrieved is 0."),
    _count("matches", "All matches of the day."),
    _count("seen", "Matches that this stage covers."),
    _count("passed", "Matches that this stage and every earlier one cover."),
    _ratio("cumulative_recall", "passed / matches."),
    _ratio("share_of_retrieved", "passed / passed at stage retrieved."),
    _ratio("survival", "passed / passed at the previous stage; null at position 0."),
)

precision = _daily(
    "recall_precision",
    "How many of a day's candidates at each stage became matches within the lookback.",
    _key("signal", _SIGNAL),
    _key("stage", _STAGE),
    _key("provider", f"{_PROVIDER} Single providers appear at stage retrieved only."),
    _count("candidates", "Distinct pairs in the stage's log on the day."),
    _count("hits", "Distinct pairs among the matches that those candidates cover."),
    _ratio("precision", "hits / candidates."),
)

providers = _daily(
    "recall_providers",
    "The credit that each provider earns for a day's matches.",
    _key("signal", _SIGNAL),
    _key("provider", "A match provider, or a name that appears only in attributed_to."),
    _count("matches", "All matches of the day."),
    _count("covered", "Matches that the provider covers."),
    _count("sole", "Matches that it alone covers: the coverage lost by switching it off."),
    _value("shapley", sa.Double, "The sum of 1/m over its matches, where m providers cover each."),
    _count("attributed", "Matches whose attributed_to names it."),
    _ratio("attributed_share", "attributed / matches attributed to any provider."),
    _count("covered_organic", "Matches with no attributed_to that the provider covers."),
)

overlap = _daily(
    "recall_overlap",
    "For each ordered pair of a day's providers, the matches that both cover.",
    _key("provider", "A match provider."),
    _key("other_provider", "Another one."),
    _count("shared", "Matches that both cover."),
)

curves = _daily(
    "recall_curves",
    "Backward recall under a shorter lookback, or counting only the top ranks.",
    _key("curve", "lookback or rank."),
    _key("provider", _PROVIDER),
    _key("cutoff", "Days before the match's own, or the worst rank that counts.", sa.Integer()),
    _count("covered", "Matches with a covering row within the cutoff."),
    _count("matches", "All matches of the day."),
    _ratio("recall", "covered / matches."),
)

misses = _daily(
    "recall_misses",
    "Matches that no provider covers, by reason. There are rows only where some were missed.",
    _key("signal", _SIGNAL),
    _key("reason", "user_not_served, item_not_in_pool, retrieved_too_late or not_matched."),
    _key("dimension", _DIMENSION),
    _key("segment", _SEGMENT),
    _count("missed", "Matches missed for this reason."),
    _count("matches", "All matches of the segment."),
)

delays = _daily(
    "recall_delays",
    "How long each signal took to arrive for a day's matches.",
    _key("signal", "A delayed signal."),
    _key("days_after", "The day of the signal's first event minus the day of the match.", sa.Integer()),
    _count("signalled", "Matches whose signal arrived then."),
)

days = _daily(
    "recall_days",
    "The state of each due day at stage retrieved.",
    _value("status", sa.Text, "published, waiting, blocked or skipped. Waiting and blocked days keep earlier rows."),
    _value("reason", sa.Text, "What the day waits for, or why it is blocked, skipped or frozen.", null=True),
    _value("revision", sa.Integer, "Starts at 1, and rises when the day's matches or recall change.", null=True),
    _value("published_at", INSTANT, "When this revision was published.", null=True),
)

units = _daily(
    "recall_units",
    "The ledger: one row for each unit of publication, with its state and what its rows were made from.",
    _key("kind", "Which rows the unit holds: backward, forward, funnel, dataset or volume."),
    _key("stage", "The stage; for a volume unit, the log."),
    _key("signal", _SIGNAL),
    _value("status", sa.Text, "published, frozen, waiting, blocked or skipped."),
    _value("reason", sa.Text, "Why the unit is not simply published.", null=True),
    _value("held_by", sa.Text, "The log that holds it up, if one does.", null=True),
    _value("held_on", sa.Date, "The day of that log which is at fault.", null=True),
    _value("fingerprint", sa.Text, "Of the inputs of its published rows; null if it has none.", null=True),
    _value("settings_key", sa.Text, "Of the settings that decide its counts.", null=True),
    _value("method", sa.Integer, "The version of the method that computed its rows.", null=True),
    _value("needs_through", sa.Date, "The last day whose logs it needs.", null=True),
    _value("sources", sa.Text, "The workspace partitions that its rows came from. Internal.", null=True),
    _value("digests", sa.Text, "A digest of its rows in each table. Internal.", null=True),
    _count("covered", "Its overall covered count.", null=True),
    _count("matches", "Its overall count of matches.", null=True),
    _value("revision", sa.Integer, "Rises when its rows change.", null=True),
    _value("published_at", INSTANT, "When its rows last changed.", null=True),
)

checks = _history(
    "recall_checks",
    "One row for each expectation run. A run covers first_day to day.",
    _value("first_day", sa.Date, "The first day of the rows that were checked together."),
    _value("table_name", sa.Text, "The table checked, or inputs."),
    _value("name", sa.Text, "What was expected."),
    _value("severity", sa.Text, "block or warn."),
    _value("success", sa.Boolean, "Whether the expectation held."),
    _value("observed_value", sa.Text, "The value observed, or how many rows were unexpected."),
    _value("checked_at", INSTANT, "When the result was recorded."),
)

restatements = _history(
    "recall_restatements",
    "One row for each change to a published row of recall_daily.",
    _value("signal", KEY, _SIGNAL),
    _value("provider", KEY, _PROVIDER),
    _count("old_covered", "covered before the change."),
    _count("old_matches", "matches before the change."),
    _count("new_covered", "covered after the change; null if the row is gone.", null=True),
    _count("new_matches", "matches after the change; null if the row is gone.", null=True),
    _value("cause", sa.Text, "Changed files and their logs, changed settings, a forced backfill or an upgrade."),
    _value("restated_at", INSTANT, "When the change was published."),
)

_SERIES = {"signal": _SIGNAL, "stage": _STAGE, "provider": _PROVIDER, "dimension": _DIMENSION, "segment": _SEGMENT}


def _series_columns() -> list[sa.Column[Any]]:
    return [
        _value("log", sa.Text, "The log concerned, for all but recall_drop.", null=True),
        *(_value(name, sa.Text, comment) for name, comment in _SERIES.items()),
        _value("lookback_days", sa.Integer, "The shorter lookback that was watched, if it was one.", null=True),
    ]


incidents = sa.Table(
    "recall_incidents",
    metadata,
    _key("recommender", _RECOMMENDER),
    _key("id", "Counts up from 1 for each recommender.", sa.Integer()),
    _value("cause_id", sa.Integer, "Incidents with one cause share this id, that of the first, and one message."),
    _value("kind", sa.Text, "recall_drop, volume_drop, data_late or data_blocked."),
    *_series_columns(),
    _value("since", sa.Date, "The first day that the trouble is thought to affect."),
    _value("opened_on", sa.Date, "The day of the data that raised it."),
    _value("seen_through", sa.Date, "The last day of data on which it was seen."),
    _value("resolved_on", sa.Date, "The day of the data on which it ended; null while it is open.", null=True),
    _value("resolution", sa.Text, "recovered, restated or accepted.", null=True),
    _value("expected", sa.Double, "The usual recall or volume, frozen when it opened.", null=True),
    _value("observed", sa.Double, "The recall or volume that opened it.", null=True),
    _value("explanation", sa.Text, "What happened, in words."),
    _value("notified_at", INSTANT, "When a channel first took the message; null if none has.", null=True),
    comment="One row for each series that fell, and each log that is late or blocked.",
)

messages = sa.Table(
    "recall_messages",
    metadata,
    _value("recommender", KEY, _RECOMMENDER),
    _key("id", "Rises with time.", SERIAL),
    _value("cause_id", sa.Integer, "The cause in recall_incidents; null for a failed run.", null=True),
    _value("event", sa.Text, "opened, resolved or failed."),
    _value("headline", sa.Text, "The news in one line."),
    _value("body", sa.Text, "The news in full."),
    _value("delivered_to", sa.Text, "Digests of the channels that have taken it. Internal."),
    _value("created_at", INSTANT, "When the news was found."),
    _value("done_at", INSTANT, "When the last channel took it; null while any has not.", null=True),
    comment="The outbox: each piece of news stays until every channel has taken it.",
)

series = sa.Table(
    "recall_series",
    metadata,
    _key("recommender", _RECOMMENDER),
    _key("position", "Its place in the list.", sa.Integer()),
    _value("kind", sa.Text, "recall_drop or volume_drop."),
    *_series_columns(),
    _value("history_days", sa.Integer, "Days with a value."),
    _value("typical_size", sa.Double, "Matches or events on a recent day.", null=True),
    _value(
        "detectable_in_a_day",
        sa.Double,
        "The relative drop that one day catches 4 times in 5; null if unarmed.",
        null=True,
    ),
    _value("detectable_in_a_week", sa.Double, "The same for a drop that lasts a week.", null=True),
    _value("judged", sa.Text, "A fingerprint of what was last judged. Internal."),
    comment="The series that alerts watch.",
)

_EXPERIMENT = "The experiment's name in the settings and the assignments."


def _number(name: str, comment: str) -> sa.Column[Any]:
    return _value(name, sa.Double, comment, null=True)


experiments = sa.Table(
    "recall_experiments",
    metadata,
    _key("recommender", _RECOMMENDER),
    _key("experiment", _EXPERIMENT),
    _key("variant", "Any variant but the control."),
    _key("metric", "recall; per_user (matches); or click_through or conversion of what the last stage delivered."),
    _key("signal", _SIGNAL),
    _key("stage", _STAGE),
    _key("provider", _PROVIDER),
    _count("users", "Users assigned to the variant."),
    _number("control_value", "The metric in the control."),
    _number("variant_value", "The metric in the variant."),
    _number("difference", "variant_value - control_value."),
    _number("ci_low", "Lower end of the difference's 95% interval at a fixed horizon."),
    _number("ci_high", "Its upper end."),
    _number("p_value", "Of the difference, at a fixed horizon and uncorrected."),
    _number("lift", "difference / control_value."),
    _value(
        "verdict", sa.Text, "better, worse or inconclusive by the sequential interval; invalid if the split is off."
    ),
    _value("is_primary", sa.Boolean, "Whether this is the metric that the experiment is decided by."),
    _count("control_users", "Users assigned to the control."),
    _value("days", sa.Integer, "The published days that the metric is over."),
    _number("error", "The standard error of the difference."),
    _number("alpha", "This row's share of the 5% chance of a false verdict."),
    _number("sequential_low", "Lower end of the interval that holds on every day at once, at that alpha."),
    _number("sequential_high", "Its upper end."),
    _number("detectable", "The smallest true difference that would have a verdict by now four times in five."),
    _number("error_decay", "For the primary metric, the power of the days by which its error has been shrinking."),
    _number("capped_difference", "The difference with every user capped at the 99th percentile."),
    _number("capped_ci_low", "Lower end of its 95% interval at a fixed horizon."),
    _number("capped_ci_high", "Its upper end."),
    comment="Each variant of each experiment against its control, with the user as the unit.",
)

experiment_status = sa.Table(
    "recall_experiment_status",
    metadata,
    _key("recommender", _RECOMMENDER),
    _key("experiment", _EXPERIMENT),
    _value("first_day", sa.Date, "The first day of its result.", null=True),
    _value("last_day", sa.Date, "The last day of its result.", null=True),
    _value("arms", OBJECT, "By variant: users, and users_with_matches.", null=True),
    _count("users_in_two_variants", "Users who were seen in two variants, and so left out.", null=True),
    _number("split_p_value", "The chance of arms this far from split."),
    _value("notes", sa.Text, "What a reader should know, or why there is no new result; one to a line.", null=True),
    _value("question", sa.Text, "A fingerprint of the settings that its result answers. Internal."),
    _value("fingerprint", sa.Text, "Of what it was last analysed from. Internal."),
    _value("updated_at", INSTANT, "When it was last looked at anew."),
    comment="The size and health of each experiment.",
)

recommenders = sa.Table(
    "recall_recommenders",
    metadata,
    _key("recommender", _RECOMMENDER),
    _value("settings_file", sa.Text, "The file that last ran under this name."),
    _value("logs", NAMES, "Fingerprints of its logs' paths. Internal."),
    comment="Which settings file each name belongs to.",
)

VIEWS = {
    "recall_daily": "Backward recall at stage retrieved, unsegmented, for each signal and provider.",
    "recall_forward": "Forward recall at stage retrieved, unsegmented, for each signal and provider.",
    "recall_segments": "Backward recall at stage retrieved for each segment, signal and provider.",
    "recall_stages": "The funnel of all providers together, beside each stage's precision once that is published.",
    "recall_missed": "The matches that no provider covers.",
    "recall_held": "The units of recall that are frozen, waiting, blocked or skipped.",
}
"""Each is defined in `sql/views/`, and made again by every migration."""
