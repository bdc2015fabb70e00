"""The first format of the reporting tables."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0001"
down_revision = None

KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
NAMES = sa.JSON().with_variant(postgresql.ARRAY(sa.Text()), "postgresql")
OBJECT = sa.JSON().with_variant(postgresql.JSONB(), "postgresql")
INSTANT = sa.DateTime(timezone=True)
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "recall_checks",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "first_day", sa.Date(), nullable=False, comment="The first day of the rows that were checked together."
        ),
        sa.Column("table_name", sa.Text(), nullable=False, comment="The table checked, or inputs."),
        sa.Column("name", sa.Text(), nullable=False, comment="What was expected."),
        sa.Column("severity", sa.Text(), nullable=False, comment="block or warn."),
        sa.Column("success", sa.Boolean(), nullable=False, comment="Whether the expectation held."),
        sa.Column(
            "observed_value", sa.Text(), nullable=False, comment="The value observed, or how many rows were unexpected."
        ),
        sa.Column("checked_at", INSTANT, nullable=False, comment="When the result was recorded."),
        sa.Column("id", SERIAL, nullable=False, comment="Rises with time."),
        sa.PrimaryKeyConstraint("id"),
        comment="One row for each expectation run. A run covers first_day to day.",
    )
    op.create_index("recall_checks_by_day", "recall_checks", ["recommender", "day"])
    op.create_table(
        "recall_curves",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column("curve", KEY, nullable=False, comment="lookback or rank."),
        sa.Column("provider", KEY, nullable=False, comment="A match provider; (all) is any provider."),
        sa.Column(
            "cutoff",
            sa.Integer(),
            nullable=False,
            comment="Days before the match's own, or the worst rank that counts.",
        ),
        sa.Column("covered", sa.BigInteger(), nullable=False, comment="Matches with a covering row within the cutoff."),
        sa.Column("matches", sa.BigInteger(), nullable=False, comment="All matches of the day."),
        sa.Column(
            "recall", sa.Double(), nullable=True, comment="covered / matches. Null where the denominator is zero."
        ),
        sa.PrimaryKeyConstraint("recommender", "day", "curve", "provider", "cutoff"),
        comment="Backward recall under a shorter lookback, or counting only the top ranks.",
    )
    op.create_table(
        "recall_dataset",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column("user_id", KEY, nullable=False, comment="The user, as text."),
        sa.Column("item_id", KEY, nullable=False, comment="The item, as text."),
        sa.Column("matched_at", INSTANT, nullable=False, comment="The pair's first relevant event on the day."),
        sa.Column(
            "event_types", NAMES, nullable=False, comment="The relevant logs that hold the pair on the day, sorted."
        ),
        sa.Column(
            "providers",
            NAMES,
            nullable=False,
            comment="The providers that retrieved the pair before the match, sorted.",
        ),
        sa.Column("stages", NAMES, nullable=False, comment="The later stages that cover the match, sorted."),
        sa.Column(
            "signals", OBJECT, nullable=False, comment="True or false for each signal, or null while it is pending."
        ),
        sa.Column(
            "attributes", OBJECT, nullable=False, comment="The kept attributes of the event, the user and the item."
        ),
        sa.Column(
            "attributed_to",
            sa.Text(),
            nullable=True,
            comment="The provider that the first event names; null for an organic match.",
        ),
        sa.Column(
            "miss_reason", sa.Text(), nullable=True, comment="Why no provider covers the match; null if one does."
        ),
        sa.Column("item_title", sa.Text(), nullable=True, comment="The item's title, from its attributes."),
        sa.Column(
            "item_age_days", sa.Integer(), nullable=True, comment="The day minus the day on which the item was created."
        ),
        sa.PrimaryKeyConstraint("recommender", "day", "user_id", "item_id"),
        comment="One row for each relevant match, with the providers and stages that cover it.",
    )
    op.create_index("recall_dataset_by_user", "recall_dataset", ["recommender", "user_id"])
    op.create_table(
        "recall_days",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "status",
            sa.Text(),
            nullable=False,
            comment="published, waiting, blocked or skipped. Waiting and blocked days keep earlier rows.",
        ),
        sa.Column(
            "reason",
            sa.Text(),
            nullable=True,
            comment="What the day waits for, or why it is blocked, skipped or frozen.",
        ),
        sa.Column(
            "revision",
            sa.Integer(),
            nullable=True,
            comment="Starts at 1, and rises when the day's matches or recall change.",
        ),
        sa.Column("published_at", INSTANT, nullable=True, comment="When this revision was published."),
        sa.PrimaryKeyConstraint("recommender", "day"),
        comment="The state of each due day at stage retrieved.",
    )
    op.create_table(
        "recall_delays",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column("signal", KEY, nullable=False, comment="A delayed signal."),
        sa.Column(
            "days_after",
            sa.Integer(),
            nullable=False,
            comment="The day of the signal's first event minus the day of the match.",
        ),
        sa.Column("signalled", sa.BigInteger(), nullable=False, comment="Matches whose signal arrived then."),
        sa.PrimaryKeyConstraint("recommender", "day", "signal", "days_after"),
        comment="How long each signal took to arrive for a day's matches.",
    )
    op.create_table(
        "recall_experiment_status",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column(
            "experiment", KEY, nullable=False, comment="The experiment's name in the settings and the assignments."
        ),
        sa.Column("first_day", sa.Date(), nullable=True, comment="The first day of its result."),
        sa.Column("last_day", sa.Date(), nullable=True, comment="The last day of its result."),
        sa.Column("arms", OBJECT, nullable=True, comment="By variant: users, and users_with_matches."),
        sa.Column(
            "users_in_two_variants",
            sa.BigInteger(),
            nullable=True,
            comment="Users who were seen in two variants, and so left out.",
        ),
        sa.Column("split_p_value", sa.Double(), nullable=True, comment="The chance of arms this far from split."),
        sa.Column(
            "notes",
            sa.Text(),
            nullable=True,
            comment="What a reader should know, or why there is no new result; one to a line.",
        ),
        sa.Column(
            "question",
            sa.Text(),
            nullable=False,
            comment="A fingerprint of the settings that its result answers. Internal.",
        ),
        sa.Column("fingerprint", sa.Text(), nullable=False, comment="Of what it was last analysed from. Internal."),
        sa.Column("updated_at", INSTANT, nullable=False, comment="When it was last looked at anew."),
        sa.PrimaryKeyConstraint("recommender", "experiment"),
        comment="The size and health of each experiment.",
    )
    op.create_table(
        "recall_experiments",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column(
            "experiment", KEY, nullable=False, comment="The experiment's name in the settings and the assignments."
        ),
        sa.Column("variant", KEY, nullable=False, comment="Any variant but the control."),
        sa.Column(
            "metric",
            KEY,
            nullable=False,
            comment="recall; per_user (matches); or click_through or conversion of what the last stage delivered.",
        ),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column("stage", KEY, nullable=False, comment="retrieved, or a later stage."),
        sa.Column("provider", KEY, nullable=False, comment="A match provider; (all) is any provider."),
        sa.Column("users", sa.BigInteger(), nullable=False, comment="Users assigned to the variant."),
        sa.Column("control_value", sa.Double(), nullable=True, comment="The metric in the control."),
        sa.Column("variant_value", sa.Double(), nullable=True, comment="The metric in the variant."),
        sa.Column("difference", sa.Double(), nullable=True, comment="variant_value - control_value."),
        sa.Column(
            "ci_low",
            sa.Double(),
            nullable=True,
            comment="Lower end of the difference's 95% interval at a fixed horizon.",
        ),
        sa.Column("ci_high", sa.Double(), nullable=True, comment="Its upper end."),
        sa.Column(
            "p_value", sa.Double(), nullable=True, comment="Of the difference, at a fixed horizon and uncorrected."
        ),
        sa.Column("lift", sa.Double(), nullable=True, comment="difference / control_value."),
        sa.Column(
            "verdict",
            sa.Text(),
            nullable=False,
            comment="better, worse or inconclusive by the sequential interval; invalid if the split is off.",
        ),
        sa.Column(
            "is_primary",
            sa.Boolean(),
            nullable=False,
            comment="Whether this is the metric that the experiment is decided by.",
        ),
        sa.Column("control_users", sa.BigInteger(), nullable=False, comment="Users assigned to the control."),
        sa.Column("days", sa.Integer(), nullable=False, comment="The published days that the metric is over."),
        sa.Column("error", sa.Double(), nullable=True, comment="The standard error of the difference."),
        sa.Column("alpha", sa.Double(), nullable=True, comment="This row's share of the 5% chance of a false verdict."),
        sa.Column(
            "sequential_low",
            sa.Double(),
            nullable=True,
            comment="Lower end of the interval that holds on every day at once, at that alpha.",
        ),
        sa.Column("sequential_high", sa.Double(), nullable=True, comment="Its upper end."),
        sa.Column(
            "detectable",
            sa.Double(),
            nullable=True,
            comment="The smallest true difference that would have a verdict by now four times in five.",
        ),
        sa.Column(
            "error_decay",
            sa.Double(),
            nullable=True,
            comment="For the primary metric, the power of the days by which its error has been shrinking.",
        ),
        sa.Column(
            "capped_difference",
            sa.Double(),
            nullable=True,
            comment="The difference with every user capped at the 99th percentile.",
        ),
        sa.Column(
            "capped_ci_low", sa.Double(), nullable=True, comment="Lower end of its 95% interval at a fixed horizon."
        ),
        sa.Column("capped_ci_high", sa.Double(), nullable=True, comment="Its upper end."),
        sa.PrimaryKeyConstraint("recommender", "experiment", "variant", "metric", "signal", "stage", "provider"),
        comment="Each variant of each experiment against its control, with the user as the unit.",
    )
    op.create_table(
        "recall_funnel",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column(
            "provider",
            KEY,
            nullable=False,
            comment="seen and passed count only the matches that this provider covers; (all) is no restriction.",
        ),
        sa.Column("stage", KEY, nullable=False, comment="retrieved, or a later stage."),
        sa.Column("position", sa.Integer(), nullable=False, comment="The stage's place in the funnel; retrieved is 0."),
        sa.Column("matches", sa.BigInteger(), nullable=False, comment="All matches of the day."),
        sa.Column("seen", sa.BigInteger(), nullable=False, comment="Matches that this stage covers."),
        sa.Column(
            "passed", sa.BigInteger(), nullable=False, comment="Matches that this stage and every earlier one cover."
        ),
        sa.Column(
            "cumulative_recall",
            sa.Double(),
            nullable=True,
            comment="passed / matches. Null where the denominator is zero.",
        ),
        sa.Column(
            "share_of_retrieved",
            sa.Double(),
            nullable=True,
            comment="passed / passed at stage retrieved. Null where the denominator is zero.",
        ),
        sa.Column(
            "survival",
            sa.Double(),
            nullable=True,
            comment="passed / passed at the previous stage; null at position 0. Null where the denominator is zero.",
        ),
        sa.PrimaryKeyConstraint("recommender", "day", "signal", "provider", "stage"),
        comment="How many of a day's matches survive each stage.",
    )
    op.create_table(
        "recall_incidents",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("id", sa.Integer(), nullable=False, comment="Counts up from 1 for each recommender."),
        sa.Column(
            "cause_id",
            sa.Integer(),
            nullable=False,
            comment="Incidents with one cause share this id, that of the first, and one message.",
        ),
        sa.Column("kind", sa.Text(), nullable=False, comment="recall_drop, volume_drop, data_late or data_blocked."),
        sa.Column("log", sa.Text(), nullable=True, comment="The log concerned, for all but recall_drop."),
        sa.Column(
            "signal",
            sa.Text(),
            nullable=False,
            comment="Only matches that got this delayed signal; (all) is every match.",
        ),
        sa.Column("stage", sa.Text(), nullable=False, comment="retrieved, or a later stage."),
        sa.Column("provider", sa.Text(), nullable=False, comment="A match provider; (all) is any provider."),
        sa.Column(
            "dimension",
            sa.Text(),
            nullable=False,
            comment="The attribute that matches are split by; (all) is no split.",
        ),
        sa.Column(
            "segment", sa.Text(), nullable=False, comment="The attribute's value; (unknown) where it is missing."
        ),
        sa.Column(
            "lookback_days",
            sa.Integer(),
            nullable=True,
            comment="The shorter lookback that was watched, if it was one.",
        ),
        sa.Column("since", sa.Date(), nullable=False, comment="The first day that the trouble is thought to affect."),
        sa.Column("opened_on", sa.Date(), nullable=False, comment="The day of the data that raised it."),
        sa.Column("seen_through", sa.Date(), nullable=False, comment="The last day of data on which it was seen."),
        sa.Column(
            "resolved_on",
            sa.Date(),
            nullable=True,
            comment="The day of the data on which it ended; null while it is open.",
        ),
        sa.Column("resolution", sa.Text(), nullable=True, comment="recovered, restated or accepted."),
        sa.Column("expected", sa.Double(), nullable=True, comment="The usual recall or volume, frozen when it opened."),
        sa.Column("observed", sa.Double(), nullable=True, comment="The recall or volume that opened it."),
        sa.Column("explanation", sa.Text(), nullable=False, comment="What happened, in words."),
        sa.Column(
            "notified_at", INSTANT, nullable=True, comment="When a channel first took the message; null if none has."
        ),
        sa.PrimaryKeyConstraint("recommender", "id"),
        comment="One row for each series that fell, and each log that is late or blocked.",
    )
    op.create_table(
        "recall_messages",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("id", SERIAL, nullable=False, comment="Rises with time."),
        sa.Column(
            "cause_id", sa.Integer(), nullable=True, comment="The cause in recall_incidents; null for a failed run."
        ),
        sa.Column("event", sa.Text(), nullable=False, comment="opened, resolved or failed."),
        sa.Column("headline", sa.Text(), nullable=False, comment="The news in one line."),
        sa.Column("body", sa.Text(), nullable=False, comment="The news in full."),
        sa.Column(
            "delivered_to", sa.Text(), nullable=False, comment="Digests of the channels that have taken it. Internal."
        ),
        sa.Column("created_at", INSTANT, nullable=False, comment="When the news was found."),
        sa.Column("done_at", INSTANT, nullable=True, comment="When the last channel took it; null while any has not."),
        sa.PrimaryKeyConstraint("id"),
        comment="The outbox: each piece of news stays until every channel has taken it.",
    )
    op.create_table(
        "recall_metrics",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "direction",
            KEY,
            nullable=False,
            comment="backward: the day's matches. forward: the day's retrievals. Never compare the two.",
        ),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column("stage", KEY, nullable=False, comment="retrieved, or a later stage."),
        sa.Column(
            "provider",
            KEY,
            nullable=False,
            comment="A match provider; (all) is any provider. Single providers appear at stage retrieved only.",
        ),
        sa.Column(
            "dimension", KEY, nullable=False, comment="The attribute that matches are split by; (all) is no split."
        ),
        sa.Column("segment", KEY, nullable=False, comment="The attribute's value; (unknown) where it is missing."),
        sa.Column(
            "covered", sa.BigInteger(), nullable=False, comment="Matches that were in the stage's log before the match."
        ),
        sa.Column(
            "matches",
            sa.BigInteger(),
            nullable=False,
            comment="Relevant matches: on the day (backward), or from it to the end of the lookback (forward).",
        ),
        sa.Column(
            "recall", sa.Double(), nullable=True, comment="covered / matches. Null where the denominator is zero."
        ),
        sa.Column(
            "ci_low",
            sa.Double(),
            nullable=True,
            comment="Lower end of the 95% interval, with the user as the unit of sampling. Null where the denominator is zero.",
        ),
        sa.Column(
            "ci_high",
            sa.Double(),
            nullable=True,
            comment="Upper end of the 95% interval. Null where the denominator is zero.",
        ),
        sa.PrimaryKeyConstraint(
            "recommender", "day", "direction", "signal", "stage", "provider", "dimension", "segment"
        ),
        comment="Recall for each direction, signal, stage, provider and segment. Over a range, divide sums; never average recall.",
    )
    op.create_index(
        "recall_metrics_by_series",
        "recall_metrics",
        ["recommender", "direction", "dimension", "stage", "signal", "provider", "day"],
    )
    op.create_table(
        "recall_misses",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column(
            "reason",
            KEY,
            nullable=False,
            comment="user_not_served, item_not_in_pool, retrieved_too_late or not_matched.",
        ),
        sa.Column(
            "dimension", KEY, nullable=False, comment="The attribute that matches are split by; (all) is no split."
        ),
        sa.Column("segment", KEY, nullable=False, comment="The attribute's value; (unknown) where it is missing."),
        sa.Column("missed", sa.BigInteger(), nullable=False, comment="Matches missed for this reason."),
        sa.Column("matches", sa.BigInteger(), nullable=False, comment="All matches of the segment."),
        sa.PrimaryKeyConstraint("recommender", "day", "signal", "reason", "dimension", "segment"),
        comment="Matches that no provider covers, by reason. There are rows only where some were missed.",
    )
    op.create_table(
        "recall_overlap",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column("provider", KEY, nullable=False, comment="A match provider."),
        sa.Column("other_provider", KEY, nullable=False, comment="Another one."),
        sa.Column("shared", sa.BigInteger(), nullable=False, comment="Matches that both cover."),
        sa.PrimaryKeyConstraint("recommender", "day", "provider", "other_provider"),
        comment="For each ordered pair of a day's providers, the matches that both cover.",
    )
    op.create_table(
        "recall_precision",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column("stage", KEY, nullable=False, comment="retrieved, or a later stage."),
        sa.Column(
            "provider",
            KEY,
            nullable=False,
            comment="A match provider; (all) is any provider. Single providers appear at stage retrieved only.",
        ),
        sa.Column(
            "candidates", sa.BigInteger(), nullable=False, comment="Distinct pairs in the stage's log on the day."
        ),
        sa.Column(
            "hits",
            sa.BigInteger(),
            nullable=False,
            comment="Distinct pairs among the matches that those candidates cover.",
        ),
        sa.Column(
            "precision", sa.Double(), nullable=True, comment="hits / candidates. Null where the denominator is zero."
        ),
        sa.PrimaryKeyConstraint("recommender", "day", "signal", "stage", "provider"),
        comment="How many of a day's candidates at each stage became matches within the lookback.",
    )
    op.create_table(
        "recall_providers",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column(
            "provider", KEY, nullable=False, comment="A match provider, or a name that appears only in attributed_to."
        ),
        sa.Column("matches", sa.BigInteger(), nullable=False, comment="All matches of the day."),
        sa.Column("covered", sa.BigInteger(), nullable=False, comment="Matches that the provider covers."),
        sa.Column(
            "sole",
            sa.BigInteger(),
            nullable=False,
            comment="Matches that it alone covers: the coverage lost by switching it off.",
        ),
        sa.Column(
            "shapley",
            sa.Double(),
            nullable=False,
            comment="The sum of 1/m over its matches, where m providers cover each.",
        ),
        sa.Column("attributed", sa.BigInteger(), nullable=False, comment="Matches whose attributed_to names it."),
        sa.Column(
            "attributed_share",
            sa.Double(),
            nullable=True,
            comment="attributed / matches attributed to any provider. Null where the denominator is zero.",
        ),
        sa.Column(
            "covered_organic",
            sa.BigInteger(),
            nullable=False,
            comment="Matches with no attributed_to that the provider covers.",
        ),
        sa.PrimaryKeyConstraint("recommender", "day", "signal", "provider"),
        comment="The credit that each provider earns for a day's matches.",
    )
    op.create_table(
        "recall_recommenders",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("settings_file", sa.Text(), nullable=False, comment="The file that last ran under this name."),
        sa.Column("logs", NAMES, nullable=False, comment="Fingerprints of its logs' paths. Internal."),
        sa.PrimaryKeyConstraint("recommender"),
        comment="Which settings file each name belongs to.",
    )
    op.create_table(
        "recall_restatements",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column("provider", KEY, nullable=False, comment="A match provider; (all) is any provider."),
        sa.Column("old_covered", sa.BigInteger(), nullable=False, comment="covered before the change."),
        sa.Column("old_matches", sa.BigInteger(), nullable=False, comment="matches before the change."),
        sa.Column(
            "new_covered", sa.BigInteger(), nullable=True, comment="covered after the change; null if the row is gone."
        ),
        sa.Column(
            "new_matches", sa.BigInteger(), nullable=True, comment="matches after the change; null if the row is gone."
        ),
        sa.Column(
            "cause",
            sa.Text(),
            nullable=False,
            comment="Changed files and their logs, changed settings, a forced backfill or an upgrade.",
        ),
        sa.Column("restated_at", INSTANT, nullable=False, comment="When the change was published."),
        sa.Column("id", SERIAL, nullable=False, comment="Rises with time."),
        sa.PrimaryKeyConstraint("id"),
        comment="One row for each change to a published row of recall_daily.",
    )
    op.create_index("recall_restatements_by_day", "recall_restatements", ["recommender", "day"])
    op.create_table(
        "recall_series",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("position", sa.Integer(), nullable=False, comment="Its place in the list."),
        sa.Column("kind", sa.Text(), nullable=False, comment="recall_drop or volume_drop."),
        sa.Column("log", sa.Text(), nullable=True, comment="The log concerned, for all but recall_drop."),
        sa.Column(
            "signal",
            sa.Text(),
            nullable=False,
            comment="Only matches that got this delayed signal; (all) is every match.",
        ),
        sa.Column("stage", sa.Text(), nullable=False, comment="retrieved, or a later stage."),
        sa.Column("provider", sa.Text(), nullable=False, comment="A match provider; (all) is any provider."),
        sa.Column(
            "dimension",
            sa.Text(),
            nullable=False,
            comment="The attribute that matches are split by; (all) is no split.",
        ),
        sa.Column(
            "segment", sa.Text(), nullable=False, comment="The attribute's value; (unknown) where it is missing."
        ),
        sa.Column(
            "lookback_days",
            sa.Integer(),
            nullable=True,
            comment="The shorter lookback that was watched, if it was one.",
        ),
        sa.Column("history_days", sa.Integer(), nullable=False, comment="Days with a value."),
        sa.Column("typical_size", sa.Double(), nullable=True, comment="Matches or events on a recent day."),
        sa.Column(
            "detectable_in_a_day",
            sa.Double(),
            nullable=True,
            comment="The relative drop that one day catches 4 times in 5; null if unarmed.",
        ),
        sa.Column("detectable_in_a_week", sa.Double(), nullable=True, comment="The same for a drop that lasts a week."),
        sa.Column("judged", sa.Text(), nullable=False, comment="A fingerprint of what was last judged. Internal."),
        sa.PrimaryKeyConstraint("recommender", "position"),
        comment="The series that alerts watch.",
    )
    op.create_table(
        "recall_units",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column(
            "kind",
            KEY,
            nullable=False,
            comment="Which rows the unit holds: backward, forward, funnel, dataset or volume.",
        ),
        sa.Column("stage", KEY, nullable=False, comment="The stage; for a volume unit, the log."),
        sa.Column(
            "signal", KEY, nullable=False, comment="Only matches that got this delayed signal; (all) is every match."
        ),
        sa.Column("status", sa.Text(), nullable=False, comment="published, frozen, waiting, blocked or skipped."),
        sa.Column("reason", sa.Text(), nullable=True, comment="Why the unit is not simply published."),
        sa.Column("held_by", sa.Text(), nullable=True, comment="The log that holds it up, if one does."),
        sa.Column("held_on", sa.Date(), nullable=True, comment="The day of that log which is at fault."),
        sa.Column(
            "fingerprint", sa.Text(), nullable=True, comment="Of the inputs of its published rows; null if it has none."
        ),
        sa.Column("settings_key", sa.Text(), nullable=True, comment="Of the settings that decide its counts."),
        sa.Column("method", sa.Integer(), nullable=True, comment="The version of the method that computed its rows."),
        sa.Column("needs_through", sa.Date(), nullable=True, comment="The last day whose logs it needs."),
        sa.Column(
            "sources", sa.Text(), nullable=True, comment="The workspace partitions that its rows came from. Internal."
        ),
        sa.Column("digests", sa.Text(), nullable=True, comment="A digest of its rows in each table. Internal."),
        sa.Column("covered", sa.BigInteger(), nullable=True, comment="Its overall covered count."),
        sa.Column("matches", sa.BigInteger(), nullable=True, comment="Its overall count of matches."),
        sa.Column("revision", sa.Integer(), nullable=True, comment="Rises when its rows change."),
        sa.Column("published_at", INSTANT, nullable=True, comment="When its rows last changed."),
        sa.PrimaryKeyConstraint("recommender", "day", "kind", "stage", "signal"),
        comment="The ledger: one row for each unit of publication, with its state and what its rows were made from.",
    )
    op.create_table(
        "recall_volumes",
        sa.Column("recommender", KEY, nullable=False, comment="The name in the recommender's settings."),
        sa.Column("day", sa.Date(), nullable=False, comment="A calendar day in the recommender's time zone."),
        sa.Column("log", KEY, nullable=False, comment="retrieved, or the name of a relevant log, stage or signal."),
        sa.Column(
            "provider",
            KEY,
            nullable=False,
            comment="A match provider; (all) is any provider. Single providers appear for the retrieved log only.",
        ),
        sa.Column("event_count", sa.BigInteger(), nullable=False, comment="Events, repeats included."),
        sa.Column("pairs", sa.BigInteger(), nullable=False, comment="Distinct pairs of user and item."),
        sa.Column("users", sa.BigInteger(), nullable=False, comment="Distinct users."),
        sa.Column(
            "unmatched",
            sa.BigInteger(),
            nullable=True,
            comment="For a signal's log, the events that belong to no open match.",
        ),
        sa.PrimaryKeyConstraint("recommender", "day", "log", "provider"),
        comment="How much each log holds on each published day.",
    )
    op.create_index("recall_volumes_by_series", "recall_volumes", ["recommender", "log", "provider", "day"])
