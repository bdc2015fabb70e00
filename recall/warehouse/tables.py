"""The tables of state and history. Those of results are described in `recall/metrics/tables.py`."""

from typing import Any

import sqlalchemy as sa

from recall.warehouse.columns import (
    DAY,
    DIMENSION,
    INSTANT,
    KEY,
    NAMES,
    OBJECT,
    PROVIDER,
    RECOMMENDER,
    SEGMENT,
    SERIAL,
    SIGNAL,
    STAGE,
    count,
    daily,
    key,
    metadata,
    value,
)


def _history(name: str, comment: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        value("recommender", KEY, RECOMMENDER),
        value("day", sa.Date, DAY),
        *parts,
        key("id", "Rises with time.", SERIAL),
        sa.Index(f"{name}_by_day", "recommender", "day"),
        comment=comment,
    )


days = daily(
    "recall_days",
    "The state of each due day at stage retrieved.",
    value("status", sa.Text, "published, waiting, blocked or skipped. Waiting and blocked days keep earlier rows."),
    value("reason", sa.Text, "What the day waits for, or why it is blocked, skipped or frozen.", null=True),
    value("revision", sa.Integer, "Starts at 1, and rises when the day's matches or recall change.", null=True),
    value("published_at", INSTANT, "When this revision was published.", null=True),
)

units = daily(
    "recall_units",
    "The ledger: one row for each unit of publication, with its state and what its rows were made from.",
    key("kind", "Which rows the unit holds: backward, forward, funnel, drops, dataset or volume."),
    key("stage", "The stage; for a volume unit, the log."),
    key("signal", SIGNAL),
    value("status", sa.Text, "published, frozen, waiting, blocked or skipped."),
    value("reason", sa.Text, "Why the unit is not simply published.", null=True),
    value("held_by", sa.Text, "The log that holds it up, if one does.", null=True),
    value("held_on", sa.Date, "The day of that log which is at fault.", null=True),
    value("fingerprint", sa.Text, "Of the inputs of its published rows; null if it has none.", null=True),
    value("settings_key", sa.Text, "Of the settings that decide its counts.", null=True),
    value("method", sa.Integer, "The version of the method that computed its rows.", null=True),
    value("needs_through", sa.Date, "The last day whose logs it needs.", null=True),
    value("sources", sa.Text, "The workspace partitions that its rows came from. Internal.", null=True),
    value("digests", sa.Text, "A digest of its rows in each table. Internal.", null=True),
    count("covered", "Its overall covered count.", null=True),
    count("matches", "Its overall count of matches.", null=True),
    value("revision", sa.Integer, "Rises when its rows change.", null=True),
    value("published_at", INSTANT, "When its rows last changed.", null=True),
    count("forgotten", "How many of its matches `recall forget` has since erased.", null=True),
)

checks = _history(
    "recall_checks",
    "One row for each expectation run. A run covers first_day to day.",
    value("first_day", sa.Date, "The first day of the rows that were checked together."),
    value("table_name", sa.Text, "The table checked, or inputs."),
    value("name", sa.Text, "What was expected."),
    value("severity", sa.Text, "block or warn."),
    value("success", sa.Boolean, "Whether the expectation held."),
    value("observed_value", sa.Text, "The value observed, or how many rows were unexpected."),
    value("checked_at", INSTANT, "When the result was recorded."),
)

restatements = _history(
    "recall_restatements",
    "One row for each change to a published row of recall_daily.",
    value("signal", KEY, SIGNAL),
    value("provider", KEY, PROVIDER),
    count("old_covered", "covered before the change."),
    count("old_matches", "matches before the change."),
    count("new_covered", "covered after the change; null if the row is gone.", null=True),
    count("new_matches", "matches after the change; null if the row is gone.", null=True),
    value("cause", sa.Text, "Changed files and their logs, changed settings, a forced backfill or an upgrade."),
    value("restated_at", INSTANT, "When the change was published."),
)

_SERIES = {"signal": SIGNAL, "stage": STAGE, "provider": PROVIDER, "dimension": DIMENSION, "segment": SEGMENT}


def _series_columns() -> list[sa.Column[Any]]:
    return [
        value("log", sa.Text, "The log concerned, for all but recall_drop.", null=True),
        *(value(name, sa.Text, comment) for name, comment in _SERIES.items()),
        value("lookback_days", sa.Integer, "The shorter lookback that was watched, if it was one.", null=True),
        value("measure", sa.Text, "requests or population, if one of those tables was watched.", null=True),
    ]


incidents = sa.Table(
    "recall_incidents",
    metadata,
    key("recommender", RECOMMENDER),
    key("id", "Counts up from 1 for each recommender.", sa.Integer()),
    value("cause_id", sa.Integer, "Incidents with one cause share this id, that of the first, and one message."),
    value(
        "kind",
        sa.Text,
        "recall_drop, volume_drop, data_late, data_blocked, run_failed, alerts_failed, settings_broken "
        "or channel_broken.",
    ),
    *_series_columns(),
    value("since", sa.Date, "The first day that the trouble is thought to affect."),
    value("opened_on", sa.Date, "The day of the data that raised it."),
    value("seen_through", sa.Date, "The last day of data on which it was seen."),
    value("resolved_on", sa.Date, "The day of the data on which it ended; null while it is open.", null=True),
    value("resolution", sa.Text, "recovered, restated or accepted.", null=True),
    value("expected", sa.Double, "The usual recall or volume, frozen when it opened.", null=True),
    value("observed", sa.Double, "The recall or volume that opened it.", null=True),
    value("explanation", sa.Text, "What happened, in words."),
    value("notified_at", INSTANT, "When a channel first took the message; null if none has.", null=True),
    comment="One row for each series that fell, each log that is late or blocked, and each failure.",
)

messages = sa.Table(
    "recall_messages",
    metadata,
    value("recommender", KEY, RECOMMENDER),
    key("id", "Rises with time.", SERIAL),
    value("cause_id", sa.Integer, "The cause in recall_incidents.", null=True),
    value("event", sa.Text, "opened, resolved, failed or digest."),
    value("headline", sa.Text, "The notification in one line."),
    value("body", sa.Text, "The notification in full."),
    value("delivered_to", sa.Text, "Digests of the channels that have taken it. Internal."),
    value("created_at", INSTANT, "When it was made."),
    value("done_at", INSTANT, "When no channel was waiting for it any more.", null=True),
    comment="The outbox: each notification, and the channels that have taken it.",
)

failed_sends = sa.Table(
    "recall_failed_sends",
    metadata,
    key("recommender", RECOMMENDER),
    key("message_id", "The message in recall_messages.", sa.BigInteger()),
    key("channel", "A digest of the channel. Internal."),
    value("attempts", sa.Integer, "How often sending has failed."),
    value("last_attempt_at", INSTANT, "When it last failed."),
    comment="The messages that a channel has not taken, and how often each was tried.",
)

series = sa.Table(
    "recall_series",
    metadata,
    key("recommender", RECOMMENDER),
    key("position", "Its place in the list.", sa.Integer()),
    value("kind", sa.Text, "recall_drop or volume_drop."),
    *_series_columns(),
    value("history_days", sa.Integer, "Days with a value."),
    value("typical_size", sa.Double, "Matches or events on a recent day.", null=True),
    value(
        "detectable_in_a_day",
        sa.Double,
        "The relative drop that one day catches 4 times in 5; null if unarmed.",
        null=True,
    ),
    value("detectable_in_a_week", sa.Double, "The same for a drop that lasts a week.", null=True),
    value("judged", sa.Text, "A fingerprint of what was last judged. Internal."),
    comment="The series that alerts watch.",
)

_EXPERIMENT = "The experiment's name in the settings and the assignments."


def _number(name: str, comment: str) -> sa.Column[Any]:
    return value(name, sa.Double, comment, null=True)


def _comparison_columns(*keys: sa.Column[Any]) -> list[sa.Column[Any]]:
    return [
        key("recommender", RECOMMENDER),
        key("experiment", _EXPERIMENT),
        *keys,
        key("variant", "Any variant but the control."),
        key("metric", "recall; per_user (matches); or click_through or conversion of what the last stage delivered."),
        key("signal", SIGNAL),
        key("stage", STAGE),
        key("provider", PROVIDER),
        count("users", "Users assigned to the variant."),
        _number("control_value", "The metric in the control."),
        _number("variant_value", "The metric in the variant."),
        _number("difference", "variant_value - control_value."),
        _number("ci_low", "Lower end of the difference's 95% interval at a fixed horizon."),
        _number("ci_high", "Its upper end."),
        _number("p_value", "Of the difference, at a fixed horizon and uncorrected."),
        _number("lift", "difference / control_value."),
        value(
            "verdict",
            sa.Text,
            "better, worse or inconclusive by the sequential interval; too few users; invalid if the split is off.",
        ),
        value("is_primary", sa.Boolean, "Whether this is the metric that the experiment is decided by."),
        count("control_users", "Users assigned to the control."),
        value("days", sa.Integer, "The published days that the metric is over."),
        _number("error", "The standard error of the difference."),
        _number("alpha", "This row's share of the 5% chance of a false verdict."),
        _number("sequential_low", "Lower end of the interval that holds on every day at once, at that alpha."),
        _number("sequential_high", "Its upper end."),
        _number("detectable", "The smallest true difference that would have a verdict by now four times in five."),
        _number("error_decay", "For the primary metric, the power of the days by which its error has been shrinking."),
        _number("capped_difference", "The difference with every user capped at the 99th percentile."),
        _number("capped_ci_low", "Lower end of its 95% interval at a fixed horizon."),
        _number("capped_ci_high", "Its upper end."),
        value("planned_days", sa.Integer, "What days will be once all is in; null without an end.", null=True),
        value(
            "days_to_enough",
            sa.Integer,
            "For a primary metric with too few users, about how many more days it needs; null if the end comes first.",
            null=True,
        ),
        _number("cuped_difference", "The difference, adjusted by each user's pre-period; null without one."),
        _number("cuped_ci_low", "Lower end of its 95% interval at a fixed horizon."),
        _number("cuped_ci_high", "Its upper end."),
        _number("variance_saved", "The share of the difference's variance that the adjustment removes."),
    ]


experiments = sa.Table(
    "recall_experiments",
    metadata,
    *_comparison_columns(),
    comment="Each variant of each experiment against its control, with the user as the unit.",
)

experiment_segments = sa.Table(
    "recall_experiment_segments",
    metadata,
    *_comparison_columns(
        key("dimension", "The attribute that users are split by."),
        key("segment", "Its value when the user entered; (unknown) where it is missing."),
    ),
    value(
        "heterogeneity",
        sa.Text,
        "Whether the effect differs between the dimension's segments: differs, inconclusive, too few users or invalid.",
    ),
    _number("heterogeneity_p_value", "Of that test, at a fixed horizon and uncorrected."),
    comment="The rows of recall_experiments for each segment of users.",
)

experiment_status = sa.Table(
    "recall_experiment_status",
    metadata,
    key("recommender", RECOMMENDER),
    key("experiment", _EXPERIMENT),
    value("first_day", sa.Date, "The first day of its result.", null=True),
    value("last_day", sa.Date, "The last day of its result.", null=True),
    value("arms", OBJECT, "By variant: users, and users_with_matches.", null=True),
    count("users_in_two_variants", "Users who were seen in two variants, and so left out.", null=True),
    _number("split_p_value", "The chance of arms this far from split."),
    value("notes", sa.Text, "What a reader should know, or why there is no new result; one to a line.", null=True),
    value("question", sa.Text, "A fingerprint of the settings that its result answers. Internal."),
    value("fingerprint", sa.Text, "Of what it was last analysed from. Internal."),
    value("updated_at", INSTANT, "When it was last looked at anew."),
    count("users_with_pre_period", "Users who have matches from before they entered.", null=True),
    _number("any_difference_p_value", "Of Cochran's Q over the arms on the primary metric, at a fixed horizon."),
    comment="The size and health of each experiment.",
)

recommenders = sa.Table(
    "recall_recommenders",
    metadata,
    key("recommender", RECOMMENDER),
    value("settings_file", sa.Text, "The file that last ran under this name."),
    value("logs", NAMES, "Fingerprints of its logs' paths. Internal."),
    comment="Which settings file each name belongs to.",
)

forgotten = sa.Table(
    "recall_forgotten",
    metadata,
    key("recommender", RECOMMENDER),
    value("hashes", sa.Text, "A key, and the hashes of their ids under it. Internal."),
    comment="The users whom `recall forget` keeps out.",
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
