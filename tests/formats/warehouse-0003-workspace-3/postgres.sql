SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.recall_checks (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    first_day date NOT NULL,
    table_name text NOT NULL,
    name text NOT NULL,
    severity text NOT NULL,
    success boolean NOT NULL,
    observed_value text NOT NULL,
    checked_at timestamp with time zone NOT NULL,
    id bigint NOT NULL
);
COMMENT ON TABLE public.recall_checks IS 'One row for each expectation run. A run covers first_day to day.';
COMMENT ON COLUMN public.recall_checks.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_checks.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_checks.first_day IS 'The first day of the rows that were checked together.';
COMMENT ON COLUMN public.recall_checks.table_name IS 'The table checked, or inputs.';
COMMENT ON COLUMN public.recall_checks.name IS 'What was expected.';
COMMENT ON COLUMN public.recall_checks.severity IS 'block or warn.';
COMMENT ON COLUMN public.recall_checks.success IS 'Whether the expectation held.';
COMMENT ON COLUMN public.recall_checks.observed_value IS 'The value observed, or how many rows were unexpected.';
COMMENT ON COLUMN public.recall_checks.checked_at IS 'When the result was recorded.';
COMMENT ON COLUMN public.recall_checks.id IS 'Rises with time.';
CREATE SEQUENCE public.recall_checks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.recall_checks_id_seq OWNED BY public.recall_checks.id;
CREATE TABLE public.recall_curves (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    curve text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    cutoff integer NOT NULL,
    covered bigint NOT NULL,
    matches bigint NOT NULL,
    recall double precision
);
COMMENT ON TABLE public.recall_curves IS 'Backward recall under a shorter lookback, or counting only the top ranks.';
COMMENT ON COLUMN public.recall_curves.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_curves.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_curves.curve IS 'lookback or rank.';
COMMENT ON COLUMN public.recall_curves.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_curves.cutoff IS 'Days before the match''s own, or the worst rank that counts.';
COMMENT ON COLUMN public.recall_curves.covered IS 'Matches with a covering row within the cutoff.';
COMMENT ON COLUMN public.recall_curves.matches IS 'All matches of the day.';
COMMENT ON COLUMN public.recall_curves.recall IS 'covered / matches. Null where the denominator is zero.';
CREATE TABLE public.recall_metrics (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    direction text NOT NULL COLLATE pg_catalog."C",
    signal text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    dimension text NOT NULL COLLATE pg_catalog."C",
    segment text NOT NULL COLLATE pg_catalog."C",
    covered bigint NOT NULL,
    matches bigint NOT NULL,
    recall double precision,
    ci_low double precision,
    ci_high double precision,
    effective_matches double precision
);
COMMENT ON TABLE public.recall_metrics IS 'Recall for each direction, signal, stage, provider and segment. Over a range, divide sums; never average recall.';
COMMENT ON COLUMN public.recall_metrics.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_metrics.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_metrics.direction IS 'backward: the day''s matches. forward: the day''s retrievals. Never compare the two.';
COMMENT ON COLUMN public.recall_metrics.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_metrics.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_metrics.provider IS 'A match provider; (all) is any provider. Single providers appear at stage retrieved only.';
COMMENT ON COLUMN public.recall_metrics.dimension IS 'The attribute that matches are split by; (all) is no split.';
COMMENT ON COLUMN public.recall_metrics.segment IS 'The attribute''s value; (unknown) where it is missing.';
COMMENT ON COLUMN public.recall_metrics.covered IS 'Matches that were in the stage''s log before the match.';
COMMENT ON COLUMN public.recall_metrics.matches IS 'Relevant matches: on the day (backward), or from it to the end of the lookback (forward).';
COMMENT ON COLUMN public.recall_metrics.recall IS 'covered / matches. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_metrics.ci_low IS 'Lower end of the 95% interval, with the user as the unit of sampling. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_metrics.ci_high IS 'Upper end of the 95% interval. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_metrics.effective_matches IS 'How many independent matches would make recall as precise as these users'' do. Null where the denominator is zero.';
CREATE VIEW public.recall_daily AS
 SELECT recall_metrics.recommender,
    recall_metrics.day,
    recall_metrics.signal,
    recall_metrics.provider,
    recall_metrics.covered,
    recall_metrics.matches,
    recall_metrics.recall,
    recall_metrics.ci_low,
    recall_metrics.ci_high
   FROM public.recall_metrics
  WHERE ((recall_metrics.direction = 'backward'::text) AND (recall_metrics.stage = 'retrieved'::text) AND (recall_metrics.dimension = '(all)'::text));
COMMENT ON VIEW public.recall_daily IS 'Backward recall at stage retrieved, unsegmented, for each signal and provider.';
COMMENT ON COLUMN public.recall_daily.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_daily.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_daily.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_daily.provider IS 'A match provider; (all) is any provider. Single providers appear at stage retrieved only.';
COMMENT ON COLUMN public.recall_daily.covered IS 'Matches that were in the stage''s log before the match.';
COMMENT ON COLUMN public.recall_daily.matches IS 'Relevant matches: on the day (backward), or from it to the end of the lookback (forward).';
COMMENT ON COLUMN public.recall_daily.recall IS 'covered / matches. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_daily.ci_low IS 'Lower end of the 95% interval, with the user as the unit of sampling. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_daily.ci_high IS 'Upper end of the 95% interval. Null where the denominator is zero.';
CREATE TABLE public.recall_dataset (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    user_id text NOT NULL COLLATE pg_catalog."C",
    item_id text NOT NULL COLLATE pg_catalog."C",
    matched_at timestamp with time zone NOT NULL,
    event_types text[] NOT NULL,
    providers text[] NOT NULL,
    stages text[] NOT NULL,
    signals jsonb NOT NULL,
    attributes jsonb NOT NULL,
    attributed_to text,
    miss_reason text,
    item_title text,
    item_age_days integer
);
COMMENT ON TABLE public.recall_dataset IS 'One row for each relevant match, with the providers and stages that cover it.';
COMMENT ON COLUMN public.recall_dataset.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_dataset.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_dataset.user_id IS 'The user, as text.';
COMMENT ON COLUMN public.recall_dataset.item_id IS 'The item, as text.';
COMMENT ON COLUMN public.recall_dataset.matched_at IS 'The pair''s first relevant event on the day.';
COMMENT ON COLUMN public.recall_dataset.event_types IS 'The relevant logs that hold the pair on the day, sorted.';
COMMENT ON COLUMN public.recall_dataset.providers IS 'The providers that retrieved the pair before the match, sorted.';
COMMENT ON COLUMN public.recall_dataset.stages IS 'The later stages that cover the match, sorted.';
COMMENT ON COLUMN public.recall_dataset.signals IS 'True or false for each signal, or null while it is pending.';
COMMENT ON COLUMN public.recall_dataset.attributes IS 'The kept attributes of the event, the user and the item, and the bands of activity.';
COMMENT ON COLUMN public.recall_dataset.attributed_to IS 'The provider that the first event names; null for an organic match.';
COMMENT ON COLUMN public.recall_dataset.miss_reason IS 'Why no provider covers the match; null if one does.';
COMMENT ON COLUMN public.recall_dataset.item_title IS 'The item''s title, from its attributes.';
COMMENT ON COLUMN public.recall_dataset.item_age_days IS 'The day minus the day on which the item was created.';
CREATE TABLE public.recall_days (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    status text NOT NULL,
    reason text,
    revision integer,
    published_at timestamp with time zone
);
COMMENT ON TABLE public.recall_days IS 'The state of each due day at stage retrieved.';
COMMENT ON COLUMN public.recall_days.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_days.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_days.status IS 'published, waiting, blocked or skipped. Waiting and blocked days keep earlier rows.';
COMMENT ON COLUMN public.recall_days.reason IS 'What the day waits for, or why it is blocked, skipped or frozen.';
COMMENT ON COLUMN public.recall_days.revision IS 'Starts at 1, and rises when the day''s matches or recall change.';
COMMENT ON COLUMN public.recall_days.published_at IS 'When this revision was published.';
CREATE TABLE public.recall_delays (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    days_after integer NOT NULL,
    signalled bigint NOT NULL
);
COMMENT ON TABLE public.recall_delays IS 'How long each signal took to arrive for a day''s matches.';
COMMENT ON COLUMN public.recall_delays.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_delays.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_delays.signal IS 'A delayed signal.';
COMMENT ON COLUMN public.recall_delays.days_after IS 'The day of the signal''s first event minus the day of the match.';
COMMENT ON COLUMN public.recall_delays.signalled IS 'Matches whose signal arrived then.';
CREATE TABLE public.recall_experiment_segments (
    recommender text NOT NULL COLLATE pg_catalog."C",
    experiment text NOT NULL COLLATE pg_catalog."C",
    dimension text NOT NULL COLLATE pg_catalog."C",
    segment text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    metric text NOT NULL COLLATE pg_catalog."C",
    signal text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    users bigint NOT NULL,
    control_value double precision,
    variant_value double precision,
    difference double precision,
    ci_low double precision,
    ci_high double precision,
    p_value double precision,
    lift double precision,
    verdict text NOT NULL,
    is_primary boolean NOT NULL,
    control_users bigint NOT NULL,
    days integer NOT NULL,
    error double precision,
    alpha double precision,
    sequential_low double precision,
    sequential_high double precision,
    detectable double precision,
    error_decay double precision,
    capped_difference double precision,
    capped_ci_low double precision,
    capped_ci_high double precision,
    planned_days integer,
    days_to_enough integer,
    cuped_difference double precision,
    cuped_ci_low double precision,
    cuped_ci_high double precision,
    variance_saved double precision,
    heterogeneity text NOT NULL,
    heterogeneity_p_value double precision
);
COMMENT ON TABLE public.recall_experiment_segments IS 'The rows of recall_experiments for each segment of users.';
COMMENT ON COLUMN public.recall_experiment_segments.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_experiment_segments.experiment IS 'The experiment''s name in the settings and the assignments.';
COMMENT ON COLUMN public.recall_experiment_segments.dimension IS 'The attribute that users are split by.';
COMMENT ON COLUMN public.recall_experiment_segments.segment IS 'Its value when the user entered; (unknown) where it is missing.';
COMMENT ON COLUMN public.recall_experiment_segments.variant IS 'Any variant but the control.';
COMMENT ON COLUMN public.recall_experiment_segments.metric IS 'recall; per_user (matches); or click_through or conversion of what the last stage delivered.';
COMMENT ON COLUMN public.recall_experiment_segments.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_experiment_segments.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_experiment_segments.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_experiment_segments.users IS 'Users assigned to the variant.';
COMMENT ON COLUMN public.recall_experiment_segments.control_value IS 'The metric in the control.';
COMMENT ON COLUMN public.recall_experiment_segments.variant_value IS 'The metric in the variant.';
COMMENT ON COLUMN public.recall_experiment_segments.difference IS 'variant_value - control_value.';
COMMENT ON COLUMN public.recall_experiment_segments.ci_low IS 'Lower end of the difference''s 95% interval at a fixed horizon.';
COMMENT ON COLUMN public.recall_experiment_segments.ci_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiment_segments.p_value IS 'Of the difference, at a fixed horizon and uncorrected.';
COMMENT ON COLUMN public.recall_experiment_segments.lift IS 'difference / control_value.';
COMMENT ON COLUMN public.recall_experiment_segments.verdict IS 'better, worse or inconclusive by the sequential interval; too few users; invalid if the split is off.';
COMMENT ON COLUMN public.recall_experiment_segments.is_primary IS 'Whether this is the metric that the experiment is decided by.';
COMMENT ON COLUMN public.recall_experiment_segments.control_users IS 'Users assigned to the control.';
COMMENT ON COLUMN public.recall_experiment_segments.days IS 'The published days that the metric is over.';
COMMENT ON COLUMN public.recall_experiment_segments.error IS 'The standard error of the difference.';
COMMENT ON COLUMN public.recall_experiment_segments.alpha IS 'This row''s share of the 5% chance of a false verdict.';
COMMENT ON COLUMN public.recall_experiment_segments.sequential_low IS 'Lower end of the interval that holds on every day at once, at that alpha.';
COMMENT ON COLUMN public.recall_experiment_segments.sequential_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiment_segments.detectable IS 'The smallest true difference that would have a verdict by now four times in five.';
COMMENT ON COLUMN public.recall_experiment_segments.error_decay IS 'For the primary metric, the power of the days by which its error has been shrinking.';
COMMENT ON COLUMN public.recall_experiment_segments.capped_difference IS 'The difference with every user capped at the 99th percentile.';
COMMENT ON COLUMN public.recall_experiment_segments.capped_ci_low IS 'Lower end of its 95% interval at a fixed horizon.';
COMMENT ON COLUMN public.recall_experiment_segments.capped_ci_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiment_segments.planned_days IS 'What days will be once all is in; null without an end.';
COMMENT ON COLUMN public.recall_experiment_segments.days_to_enough IS 'For a primary metric with too few users, about how many more days it needs; null if the end comes first.';
COMMENT ON COLUMN public.recall_experiment_segments.cuped_difference IS 'The difference, adjusted by each user''s pre-period; null without one.';
COMMENT ON COLUMN public.recall_experiment_segments.cuped_ci_low IS 'Lower end of its 95% interval at a fixed horizon.';
COMMENT ON COLUMN public.recall_experiment_segments.cuped_ci_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiment_segments.variance_saved IS 'The share of the difference''s variance that the adjustment removes.';
COMMENT ON COLUMN public.recall_experiment_segments.heterogeneity IS 'Whether the effect differs between the dimension''s segments: differs, inconclusive, too few users or invalid.';
COMMENT ON COLUMN public.recall_experiment_segments.heterogeneity_p_value IS 'Of that test, at a fixed horizon and uncorrected.';
CREATE TABLE public.recall_experiment_status (
    recommender text NOT NULL COLLATE pg_catalog."C",
    experiment text NOT NULL COLLATE pg_catalog."C",
    first_day date,
    last_day date,
    arms jsonb,
    users_in_two_variants bigint,
    split_p_value double precision,
    notes text,
    question text NOT NULL,
    fingerprint text NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    users_with_pre_period bigint,
    any_difference_p_value double precision
);
COMMENT ON TABLE public.recall_experiment_status IS 'The size and health of each experiment.';
COMMENT ON COLUMN public.recall_experiment_status.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_experiment_status.experiment IS 'The experiment''s name in the settings and the assignments.';
COMMENT ON COLUMN public.recall_experiment_status.first_day IS 'The first day of its result.';
COMMENT ON COLUMN public.recall_experiment_status.last_day IS 'The last day of its result.';
COMMENT ON COLUMN public.recall_experiment_status.arms IS 'By variant: users, and users_with_matches.';
COMMENT ON COLUMN public.recall_experiment_status.users_in_two_variants IS 'Users who were seen in two variants, and so left out.';
COMMENT ON COLUMN public.recall_experiment_status.split_p_value IS 'The chance of arms this far from split.';
COMMENT ON COLUMN public.recall_experiment_status.notes IS 'What a reader should know, or why there is no new result; one to a line.';
COMMENT ON COLUMN public.recall_experiment_status.question IS 'A fingerprint of the settings that its result answers. Internal.';
COMMENT ON COLUMN public.recall_experiment_status.fingerprint IS 'Of what it was last analysed from. Internal.';
COMMENT ON COLUMN public.recall_experiment_status.updated_at IS 'When it was last looked at anew.';
COMMENT ON COLUMN public.recall_experiment_status.users_with_pre_period IS 'Users who have matches from before they entered.';
COMMENT ON COLUMN public.recall_experiment_status.any_difference_p_value IS 'Of Cochran''s Q over the arms on the primary metric, at a fixed horizon.';
CREATE TABLE public.recall_experiments (
    recommender text NOT NULL COLLATE pg_catalog."C",
    experiment text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL COLLATE pg_catalog."C",
    metric text NOT NULL COLLATE pg_catalog."C",
    signal text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    users bigint NOT NULL,
    control_value double precision,
    variant_value double precision,
    difference double precision,
    ci_low double precision,
    ci_high double precision,
    p_value double precision,
    lift double precision,
    verdict text NOT NULL,
    is_primary boolean NOT NULL,
    control_users bigint NOT NULL,
    days integer NOT NULL,
    error double precision,
    alpha double precision,
    sequential_low double precision,
    sequential_high double precision,
    detectable double precision,
    error_decay double precision,
    capped_difference double precision,
    capped_ci_low double precision,
    capped_ci_high double precision,
    planned_days integer,
    days_to_enough integer,
    cuped_difference double precision,
    cuped_ci_low double precision,
    cuped_ci_high double precision,
    variance_saved double precision
);
COMMENT ON TABLE public.recall_experiments IS 'Each variant of each experiment against its control, with the user as the unit.';
COMMENT ON COLUMN public.recall_experiments.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_experiments.experiment IS 'The experiment''s name in the settings and the assignments.';
COMMENT ON COLUMN public.recall_experiments.variant IS 'Any variant but the control.';
COMMENT ON COLUMN public.recall_experiments.metric IS 'recall; per_user (matches); or click_through or conversion of what the last stage delivered.';
COMMENT ON COLUMN public.recall_experiments.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_experiments.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_experiments.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_experiments.users IS 'Users assigned to the variant.';
COMMENT ON COLUMN public.recall_experiments.control_value IS 'The metric in the control.';
COMMENT ON COLUMN public.recall_experiments.variant_value IS 'The metric in the variant.';
COMMENT ON COLUMN public.recall_experiments.difference IS 'variant_value - control_value.';
COMMENT ON COLUMN public.recall_experiments.ci_low IS 'Lower end of the difference''s 95% interval at a fixed horizon.';
COMMENT ON COLUMN public.recall_experiments.ci_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiments.p_value IS 'Of the difference, at a fixed horizon and uncorrected.';
COMMENT ON COLUMN public.recall_experiments.lift IS 'difference / control_value.';
COMMENT ON COLUMN public.recall_experiments.verdict IS 'better, worse or inconclusive by the sequential interval; too few users; invalid if the split is off.';
COMMENT ON COLUMN public.recall_experiments.is_primary IS 'Whether this is the metric that the experiment is decided by.';
COMMENT ON COLUMN public.recall_experiments.control_users IS 'Users assigned to the control.';
COMMENT ON COLUMN public.recall_experiments.days IS 'The published days that the metric is over.';
COMMENT ON COLUMN public.recall_experiments.error IS 'The standard error of the difference.';
COMMENT ON COLUMN public.recall_experiments.alpha IS 'This row''s share of the 5% chance of a false verdict.';
COMMENT ON COLUMN public.recall_experiments.sequential_low IS 'Lower end of the interval that holds on every day at once, at that alpha.';
COMMENT ON COLUMN public.recall_experiments.sequential_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiments.detectable IS 'The smallest true difference that would have a verdict by now four times in five.';
COMMENT ON COLUMN public.recall_experiments.error_decay IS 'For the primary metric, the power of the days by which its error has been shrinking.';
COMMENT ON COLUMN public.recall_experiments.capped_difference IS 'The difference with every user capped at the 99th percentile.';
COMMENT ON COLUMN public.recall_experiments.capped_ci_low IS 'Lower end of its 95% interval at a fixed horizon.';
COMMENT ON COLUMN public.recall_experiments.capped_ci_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiments.planned_days IS 'What days will be once all is in; null without an end.';
COMMENT ON COLUMN public.recall_experiments.days_to_enough IS 'For a primary metric with too few users, about how many more days it needs; null if the end comes first.';
COMMENT ON COLUMN public.recall_experiments.cuped_difference IS 'The difference, adjusted by each user''s pre-period; null without one.';
COMMENT ON COLUMN public.recall_experiments.cuped_ci_low IS 'Lower end of its 95% interval at a fixed horizon.';
COMMENT ON COLUMN public.recall_experiments.cuped_ci_high IS 'Its upper end.';
COMMENT ON COLUMN public.recall_experiments.variance_saved IS 'The share of the difference''s variance that the adjustment removes.';
CREATE TABLE public.recall_failed_sends (
    recommender text NOT NULL COLLATE pg_catalog."C",
    message_id bigint NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    attempts integer NOT NULL,
    last_attempt_at timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.recall_failed_sends IS 'The messages that a channel has not taken, and how often each was tried.';
COMMENT ON COLUMN public.recall_failed_sends.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_failed_sends.message_id IS 'The message in recall_messages.';
COMMENT ON COLUMN public.recall_failed_sends.channel IS 'A digest of the channel. Internal.';
COMMENT ON COLUMN public.recall_failed_sends.attempts IS 'How often sending has failed.';
COMMENT ON COLUMN public.recall_failed_sends.last_attempt_at IS 'When it last failed.';
CREATE TABLE public.recall_forgotten (
    recommender text NOT NULL COLLATE pg_catalog."C",
    hashes text NOT NULL
);
COMMENT ON TABLE public.recall_forgotten IS 'The users whom `recall forget` keeps out.';
COMMENT ON COLUMN public.recall_forgotten.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_forgotten.hashes IS 'A key, and the hashes of their ids under it. Internal.';
CREATE VIEW public.recall_forward AS
 SELECT recall_metrics.recommender,
    recall_metrics.day,
    recall_metrics.signal,
    recall_metrics.provider,
    recall_metrics.covered,
    recall_metrics.matches,
    recall_metrics.recall,
    recall_metrics.ci_low,
    recall_metrics.ci_high
   FROM public.recall_metrics
  WHERE ((recall_metrics.direction = 'forward'::text) AND (recall_metrics.stage = 'retrieved'::text) AND (recall_metrics.dimension = '(all)'::text));
COMMENT ON VIEW public.recall_forward IS 'Forward recall at stage retrieved, unsegmented, for each signal and provider.';
COMMENT ON COLUMN public.recall_forward.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_forward.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_forward.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_forward.provider IS 'A match provider; (all) is any provider. Single providers appear at stage retrieved only.';
COMMENT ON COLUMN public.recall_forward.covered IS 'Matches that were in the stage''s log before the match.';
COMMENT ON COLUMN public.recall_forward.matches IS 'Relevant matches: on the day (backward), or from it to the end of the lookback (forward).';
COMMENT ON COLUMN public.recall_forward.recall IS 'covered / matches. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_forward.ci_low IS 'Lower end of the 95% interval, with the user as the unit of sampling. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_forward.ci_high IS 'Upper end of the 95% interval. Null where the denominator is zero.';
CREATE TABLE public.recall_funnel (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    matches bigint NOT NULL,
    seen bigint NOT NULL,
    passed bigint NOT NULL,
    cumulative_recall double precision,
    share_of_retrieved double precision,
    survival double precision
);
COMMENT ON TABLE public.recall_funnel IS 'How many of a day''s matches survive each stage.';
COMMENT ON COLUMN public.recall_funnel.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_funnel.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_funnel.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_funnel.provider IS 'seen and passed count only the matches that this provider covers; (all) is no restriction.';
COMMENT ON COLUMN public.recall_funnel.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_funnel."position" IS 'The stage''s place in the funnel; retrieved is 0.';
COMMENT ON COLUMN public.recall_funnel.matches IS 'All matches of the day.';
COMMENT ON COLUMN public.recall_funnel.seen IS 'Matches that this stage covers.';
COMMENT ON COLUMN public.recall_funnel.passed IS 'Matches that this stage and every earlier one cover.';
COMMENT ON COLUMN public.recall_funnel.cumulative_recall IS 'passed / matches. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_funnel.share_of_retrieved IS 'passed / passed at stage retrieved. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_funnel.survival IS 'passed / passed at the previous stage; null at position 0. Null where the denominator is zero.';
CREATE TABLE public.recall_units (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    signal text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    reason text,
    held_by text,
    held_on date,
    fingerprint text,
    settings_key text,
    method integer,
    needs_through date,
    sources text,
    digests text,
    covered bigint,
    matches bigint,
    revision integer,
    published_at timestamp with time zone,
    forgotten bigint
);
COMMENT ON TABLE public.recall_units IS 'The ledger: one row for each unit of publication, with its state and what its rows were made from.';
COMMENT ON COLUMN public.recall_units.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_units.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_units.kind IS 'Which rows the unit holds: backward, forward, funnel, dataset or volume.';
COMMENT ON COLUMN public.recall_units.stage IS 'The stage; for a volume unit, the log.';
COMMENT ON COLUMN public.recall_units.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_units.status IS 'published, frozen, waiting, blocked or skipped.';
COMMENT ON COLUMN public.recall_units.reason IS 'Why the unit is not simply published.';
COMMENT ON COLUMN public.recall_units.held_by IS 'The log that holds it up, if one does.';
COMMENT ON COLUMN public.recall_units.held_on IS 'The day of that log which is at fault.';
COMMENT ON COLUMN public.recall_units.fingerprint IS 'Of the inputs of its published rows; null if it has none.';
COMMENT ON COLUMN public.recall_units.settings_key IS 'Of the settings that decide its counts.';
COMMENT ON COLUMN public.recall_units.method IS 'The version of the method that computed its rows.';
COMMENT ON COLUMN public.recall_units.needs_through IS 'The last day whose logs it needs.';
COMMENT ON COLUMN public.recall_units.sources IS 'The workspace partitions that its rows came from. Internal.';
COMMENT ON COLUMN public.recall_units.digests IS 'A digest of its rows in each table. Internal.';
COMMENT ON COLUMN public.recall_units.covered IS 'Its overall covered count.';
COMMENT ON COLUMN public.recall_units.matches IS 'Its overall count of matches.';
COMMENT ON COLUMN public.recall_units.revision IS 'Rises when its rows change.';
COMMENT ON COLUMN public.recall_units.published_at IS 'When its rows last changed.';
COMMENT ON COLUMN public.recall_units.forgotten IS 'How many of its matches `recall forget` has since erased.';
CREATE VIEW public.recall_held AS
 SELECT recall_units.recommender,
    recall_units.day,
    recall_units.kind AS direction,
    recall_units.stage,
    recall_units.signal,
    recall_units.status,
    recall_units.reason
   FROM public.recall_units
  WHERE ((recall_units.status <> 'published'::text) AND (recall_units.kind = ANY (ARRAY['backward'::text, 'forward'::text])));
COMMENT ON VIEW public.recall_held IS 'The units of recall that are frozen, waiting, blocked or skipped.';
COMMENT ON COLUMN public.recall_held.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_held.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_held.direction IS 'backward: the day''s matches. forward: the day''s retrievals. Never compare the two.';
COMMENT ON COLUMN public.recall_held.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_held.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_held.status IS 'published, frozen, waiting, blocked or skipped.';
COMMENT ON COLUMN public.recall_held.reason IS 'Why the unit is not simply published.';
CREATE TABLE public.recall_incidents (
    recommender text NOT NULL COLLATE pg_catalog."C",
    id integer NOT NULL,
    cause_id integer NOT NULL,
    kind text NOT NULL,
    log text,
    signal text NOT NULL,
    stage text NOT NULL,
    provider text NOT NULL,
    dimension text NOT NULL,
    segment text NOT NULL,
    lookback_days integer,
    measure text,
    since date NOT NULL,
    opened_on date NOT NULL,
    seen_through date NOT NULL,
    resolved_on date,
    resolution text,
    expected double precision,
    observed double precision,
    explanation text NOT NULL,
    notified_at timestamp with time zone
);
COMMENT ON TABLE public.recall_incidents IS 'One row for each series that fell, each log that is late or blocked, and each failure.';
COMMENT ON COLUMN public.recall_incidents.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_incidents.id IS 'Counts up from 1 for each recommender.';
COMMENT ON COLUMN public.recall_incidents.cause_id IS 'Incidents with one cause share this id, that of the first, and one message.';
COMMENT ON COLUMN public.recall_incidents.kind IS 'recall_drop, volume_drop, data_late, data_blocked, run_failed, alerts_failed, settings_broken or channel_broken.';
COMMENT ON COLUMN public.recall_incidents.log IS 'The log concerned, for all but recall_drop.';
COMMENT ON COLUMN public.recall_incidents.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_incidents.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_incidents.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_incidents.dimension IS 'The attribute that matches are split by; (all) is no split.';
COMMENT ON COLUMN public.recall_incidents.segment IS 'The attribute''s value; (unknown) where it is missing.';
COMMENT ON COLUMN public.recall_incidents.lookback_days IS 'The shorter lookback that was watched, if it was one.';
COMMENT ON COLUMN public.recall_incidents.measure IS 'requests or population, if one of those tables was watched.';
COMMENT ON COLUMN public.recall_incidents.since IS 'The first day that the trouble is thought to affect.';
COMMENT ON COLUMN public.recall_incidents.opened_on IS 'The day of the data that raised it.';
COMMENT ON COLUMN public.recall_incidents.seen_through IS 'The last day of data on which it was seen.';
COMMENT ON COLUMN public.recall_incidents.resolved_on IS 'The day of the data on which it ended; null while it is open.';
COMMENT ON COLUMN public.recall_incidents.resolution IS 'recovered, restated or accepted.';
COMMENT ON COLUMN public.recall_incidents.expected IS 'The usual recall or volume, frozen when it opened.';
COMMENT ON COLUMN public.recall_incidents.observed IS 'The recall or volume that opened it.';
COMMENT ON COLUMN public.recall_incidents.explanation IS 'What happened, in words.';
COMMENT ON COLUMN public.recall_incidents.notified_at IS 'When a channel first took the message; null if none has.';
CREATE TABLE public.recall_messages (
    recommender text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    cause_id integer,
    event text NOT NULL,
    headline text NOT NULL,
    body text NOT NULL,
    delivered_to text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    done_at timestamp with time zone
);
COMMENT ON TABLE public.recall_messages IS 'The outbox: each notification, and the channels that have taken it.';
COMMENT ON COLUMN public.recall_messages.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_messages.id IS 'Rises with time.';
COMMENT ON COLUMN public.recall_messages.cause_id IS 'The cause in recall_incidents.';
COMMENT ON COLUMN public.recall_messages.event IS 'opened, resolved, failed or digest.';
COMMENT ON COLUMN public.recall_messages.headline IS 'The notification in one line.';
COMMENT ON COLUMN public.recall_messages.body IS 'The notification in full.';
COMMENT ON COLUMN public.recall_messages.delivered_to IS 'Digests of the channels that have taken it. Internal.';
COMMENT ON COLUMN public.recall_messages.created_at IS 'When it was made.';
COMMENT ON COLUMN public.recall_messages.done_at IS 'When no channel was waiting for it any more.';
CREATE SEQUENCE public.recall_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.recall_messages_id_seq OWNED BY public.recall_messages.id;
CREATE VIEW public.recall_missed AS
 SELECT recall_dataset.recommender,
    recall_dataset.day,
    recall_dataset.user_id,
    recall_dataset.item_id,
    recall_dataset.matched_at,
    recall_dataset.miss_reason,
    recall_dataset.item_title,
    recall_dataset.item_age_days,
    recall_dataset.attributes,
    recall_dataset.signals
   FROM public.recall_dataset
  WHERE (recall_dataset.miss_reason IS NOT NULL);
COMMENT ON VIEW public.recall_missed IS 'The matches that no provider covers.';
COMMENT ON COLUMN public.recall_missed.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_missed.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_missed.user_id IS 'The user, as text.';
COMMENT ON COLUMN public.recall_missed.item_id IS 'The item, as text.';
COMMENT ON COLUMN public.recall_missed.matched_at IS 'The pair''s first relevant event on the day.';
COMMENT ON COLUMN public.recall_missed.miss_reason IS 'Why no provider covers the match; null if one does.';
COMMENT ON COLUMN public.recall_missed.item_title IS 'The item''s title, from its attributes.';
COMMENT ON COLUMN public.recall_missed.item_age_days IS 'The day minus the day on which the item was created.';
COMMENT ON COLUMN public.recall_missed.attributes IS 'The kept attributes of the event, the user and the item, and the bands of activity.';
COMMENT ON COLUMN public.recall_missed.signals IS 'True or false for each signal, or null while it is pending.';
CREATE TABLE public.recall_misses (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    dimension text NOT NULL COLLATE pg_catalog."C",
    segment text NOT NULL COLLATE pg_catalog."C",
    missed bigint NOT NULL,
    matches bigint NOT NULL
);
COMMENT ON TABLE public.recall_misses IS 'Matches that no provider covers, by reason. There are rows only where some were missed.';
COMMENT ON COLUMN public.recall_misses.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_misses.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_misses.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_misses.reason IS 'user_not_served, item_not_in_pool, retrieved_too_late or not_matched.';
COMMENT ON COLUMN public.recall_misses.dimension IS 'The attribute that matches are split by; (all) is no split.';
COMMENT ON COLUMN public.recall_misses.segment IS 'The attribute''s value; (unknown) where it is missing.';
COMMENT ON COLUMN public.recall_misses.missed IS 'Matches missed for this reason.';
COMMENT ON COLUMN public.recall_misses.matches IS 'All matches of the segment.';
CREATE TABLE public.recall_overlap (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    provider text NOT NULL COLLATE pg_catalog."C",
    other_provider text NOT NULL COLLATE pg_catalog."C",
    shared bigint NOT NULL
);
COMMENT ON TABLE public.recall_overlap IS 'For each ordered pair of a day''s providers, the matches that both cover.';
COMMENT ON COLUMN public.recall_overlap.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_overlap.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_overlap.provider IS 'A match provider.';
COMMENT ON COLUMN public.recall_overlap.other_provider IS 'Another one.';
COMMENT ON COLUMN public.recall_overlap.shared IS 'Matches that both cover.';
CREATE TABLE public.recall_population (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    matches bigint NOT NULL,
    left_out bigint NOT NULL,
    left_out_share double precision,
    effective_size double precision
);
COMMENT ON TABLE public.recall_population IS 'With the setting population, how many of a day''s matches it leaves out of every other table.';
COMMENT ON COLUMN public.recall_population.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_population.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_population.matches IS 'Matches inside the population.';
COMMENT ON COLUMN public.recall_population.left_out IS 'Matches outside it.';
COMMENT ON COLUMN public.recall_population.left_out_share IS 'left_out / (matches + left_out). Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_population.effective_size IS 'How many users of equal weight would make that share as precise. Null where the denominator is zero.';
CREATE TABLE public.recall_precision (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    candidates bigint NOT NULL,
    hits bigint NOT NULL,
    "precision" double precision
);
COMMENT ON TABLE public.recall_precision IS 'How many of a day''s candidates at each stage became matches within the lookback.';
COMMENT ON COLUMN public.recall_precision.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_precision.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_precision.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_precision.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_precision.provider IS 'A match provider; (all) is any provider. Single providers appear at stage retrieved only.';
COMMENT ON COLUMN public.recall_precision.candidates IS 'Distinct pairs in the stage''s log on the day.';
COMMENT ON COLUMN public.recall_precision.hits IS 'Distinct pairs among the matches that those candidates cover.';
COMMENT ON COLUMN public.recall_precision."precision" IS 'hits / candidates. Null where the denominator is zero.';
CREATE TABLE public.recall_providers (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    matches bigint NOT NULL,
    covered bigint NOT NULL,
    sole bigint NOT NULL,
    shapley double precision NOT NULL,
    attributed bigint NOT NULL,
    attributed_share double precision,
    covered_organic bigint NOT NULL
);
COMMENT ON TABLE public.recall_providers IS 'The credit that each provider earns for a day''s matches.';
COMMENT ON COLUMN public.recall_providers.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_providers.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_providers.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_providers.provider IS 'A match provider, or a name that appears only in attributed_to.';
COMMENT ON COLUMN public.recall_providers.matches IS 'All matches of the day.';
COMMENT ON COLUMN public.recall_providers.covered IS 'Matches that the provider covers.';
COMMENT ON COLUMN public.recall_providers.sole IS 'Matches that it alone covers: the coverage lost by switching it off.';
COMMENT ON COLUMN public.recall_providers.shapley IS 'The sum of 1/m over its matches, where m providers cover each.';
COMMENT ON COLUMN public.recall_providers.attributed IS 'Matches whose attributed_to names it.';
COMMENT ON COLUMN public.recall_providers.attributed_share IS 'attributed / matches attributed to any provider. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_providers.covered_organic IS 'Matches with no attributed_to that the provider covers.';
CREATE TABLE public.recall_recommenders (
    recommender text NOT NULL COLLATE pg_catalog."C",
    settings_file text NOT NULL,
    logs text[] NOT NULL
);
COMMENT ON TABLE public.recall_recommenders IS 'Which settings file each name belongs to.';
COMMENT ON COLUMN public.recall_recommenders.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_recommenders.settings_file IS 'The file that last ran under this name.';
COMMENT ON COLUMN public.recall_recommenders.logs IS 'Fingerprints of its logs'' paths. Internal.';
CREATE TABLE public.recall_request_curves (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    provider text NOT NULL COLLATE pg_catalog."C",
    cutoff integer NOT NULL,
    covered bigint NOT NULL,
    opportunities bigint NOT NULL,
    recall double precision
);
COMMENT ON TABLE public.recall_request_curves IS 'Recall for each request, counting only each provider''s top ranks. This is what offline recall@k estimates.';
COMMENT ON COLUMN public.recall_request_curves.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_request_curves.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_request_curves.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_request_curves.cutoff IS 'The worst rank that counts.';
COMMENT ON COLUMN public.recall_request_curves.covered IS 'Opportunities with a covering row within the cutoff.';
COMMENT ON COLUMN public.recall_request_curves.opportunities IS 'All opportunities of the day.';
COMMENT ON COLUMN public.recall_request_curves.recall IS 'covered / opportunities. Null where the denominator is zero.';
CREATE TABLE public.recall_requests (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    covered bigint NOT NULL,
    opportunities bigint NOT NULL,
    recall double precision,
    ci_low double precision,
    ci_high double precision,
    effective_size double precision
);
COMMENT ON TABLE public.recall_requests IS 'With the setting requests, recall for each request. It belongs to the day of the match.';
COMMENT ON COLUMN public.recall_requests.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_requests.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_requests.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_requests.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_requests.covered IS 'Opportunities whose request has the provider''s row for the match''s item.';
COMMENT ON COLUMN public.recall_requests.opportunities IS 'Pairs of a match and a request of its user, within the horizon before it.';
COMMENT ON COLUMN public.recall_requests.recall IS 'covered / opportunities. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_requests.ci_low IS 'Lower end of the 95% interval, with the user as the unit of sampling. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_requests.ci_high IS 'Upper end of the 95% interval. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_requests.effective_size IS 'How many independent opportunities would make recall as precise. Null where the denominator is zero.';
CREATE TABLE public.recall_restatements (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    old_covered bigint NOT NULL,
    old_matches bigint NOT NULL,
    new_covered bigint,
    new_matches bigint,
    cause text NOT NULL,
    restated_at timestamp with time zone NOT NULL,
    id bigint NOT NULL
);
COMMENT ON TABLE public.recall_restatements IS 'One row for each change to a published row of recall_daily.';
COMMENT ON COLUMN public.recall_restatements.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_restatements.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_restatements.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_restatements.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_restatements.old_covered IS 'covered before the change.';
COMMENT ON COLUMN public.recall_restatements.old_matches IS 'matches before the change.';
COMMENT ON COLUMN public.recall_restatements.new_covered IS 'covered after the change; null if the row is gone.';
COMMENT ON COLUMN public.recall_restatements.new_matches IS 'matches after the change; null if the row is gone.';
COMMENT ON COLUMN public.recall_restatements.cause IS 'Changed files and their logs, changed settings, a forced backfill or an upgrade.';
COMMENT ON COLUMN public.recall_restatements.restated_at IS 'When the change was published.';
COMMENT ON COLUMN public.recall_restatements.id IS 'Rises with time.';
CREATE SEQUENCE public.recall_restatements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.recall_restatements_id_seq OWNED BY public.recall_restatements.id;
CREATE TABLE public.recall_schema_version (
    version_num character varying(32) NOT NULL
);
CREATE VIEW public.recall_segments AS
 SELECT recall_metrics.recommender,
    recall_metrics.day,
    recall_metrics.signal,
    recall_metrics.provider,
    recall_metrics.dimension,
    recall_metrics.segment,
    recall_metrics.covered,
    recall_metrics.matches,
    recall_metrics.recall,
    recall_metrics.ci_low,
    recall_metrics.ci_high
   FROM public.recall_metrics
  WHERE ((recall_metrics.direction = 'backward'::text) AND (recall_metrics.stage = 'retrieved'::text) AND (recall_metrics.dimension <> '(all)'::text));
COMMENT ON VIEW public.recall_segments IS 'Backward recall at stage retrieved for each segment, signal and provider.';
COMMENT ON COLUMN public.recall_segments.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_segments.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_segments.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_segments.provider IS 'A match provider; (all) is any provider. Single providers appear at stage retrieved only.';
COMMENT ON COLUMN public.recall_segments.dimension IS 'The attribute that matches are split by; (all) is no split.';
COMMENT ON COLUMN public.recall_segments.segment IS 'The attribute''s value; (unknown) where it is missing.';
COMMENT ON COLUMN public.recall_segments.covered IS 'Matches that were in the stage''s log before the match.';
COMMENT ON COLUMN public.recall_segments.matches IS 'Relevant matches: on the day (backward), or from it to the end of the lookback (forward).';
COMMENT ON COLUMN public.recall_segments.recall IS 'covered / matches. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_segments.ci_low IS 'Lower end of the 95% interval, with the user as the unit of sampling. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_segments.ci_high IS 'Upper end of the 95% interval. Null where the denominator is zero.';
CREATE TABLE public.recall_series (
    recommender text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    kind text NOT NULL,
    log text,
    signal text NOT NULL,
    stage text NOT NULL,
    provider text NOT NULL,
    dimension text NOT NULL,
    segment text NOT NULL,
    lookback_days integer,
    measure text,
    history_days integer NOT NULL,
    typical_size double precision,
    detectable_in_a_day double precision,
    detectable_in_a_week double precision,
    judged text NOT NULL
);
COMMENT ON TABLE public.recall_series IS 'The series that alerts watch.';
COMMENT ON COLUMN public.recall_series.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_series."position" IS 'Its place in the list.';
COMMENT ON COLUMN public.recall_series.kind IS 'recall_drop or volume_drop.';
COMMENT ON COLUMN public.recall_series.log IS 'The log concerned, for all but recall_drop.';
COMMENT ON COLUMN public.recall_series.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_series.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_series.provider IS 'A match provider; (all) is any provider.';
COMMENT ON COLUMN public.recall_series.dimension IS 'The attribute that matches are split by; (all) is no split.';
COMMENT ON COLUMN public.recall_series.segment IS 'The attribute''s value; (unknown) where it is missing.';
COMMENT ON COLUMN public.recall_series.lookback_days IS 'The shorter lookback that was watched, if it was one.';
COMMENT ON COLUMN public.recall_series.measure IS 'requests or population, if one of those tables was watched.';
COMMENT ON COLUMN public.recall_series.history_days IS 'Days with a value.';
COMMENT ON COLUMN public.recall_series.typical_size IS 'Matches or events on a recent day.';
COMMENT ON COLUMN public.recall_series.detectable_in_a_day IS 'The relative drop that one day catches 4 times in 5; null if unarmed.';
COMMENT ON COLUMN public.recall_series.detectable_in_a_week IS 'The same for a drop that lasts a week.';
COMMENT ON COLUMN public.recall_series.judged IS 'A fingerprint of what was last judged. Internal.';
CREATE VIEW public.recall_stages AS
 SELECT f.recommender,
    f.day,
    f.signal,
    f.stage,
    f."position",
    f.matches,
    f.seen,
    f.passed,
    f.cumulative_recall,
    f.share_of_retrieved,
    f.survival,
    p.candidates,
    p.hits,
    p."precision"
   FROM (public.recall_funnel f
     LEFT JOIN public.recall_precision p ON (((p.recommender = f.recommender) AND (p.day = f.day) AND (p.signal = f.signal) AND (p.stage = f.stage) AND (p.provider = '(all)'::text))))
  WHERE (f.provider = '(all)'::text);
COMMENT ON VIEW public.recall_stages IS 'The funnel of all providers together, beside each stage''s precision once that is published.';
COMMENT ON COLUMN public.recall_stages.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_stages.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_stages.signal IS 'Only matches that got this delayed signal; (all) is every match.';
COMMENT ON COLUMN public.recall_stages.stage IS 'retrieved, or a later stage.';
COMMENT ON COLUMN public.recall_stages."position" IS 'The stage''s place in the funnel; retrieved is 0.';
COMMENT ON COLUMN public.recall_stages.matches IS 'Relevant matches: on the day (backward), or from it to the end of the lookback (forward).';
COMMENT ON COLUMN public.recall_stages.seen IS 'Matches that this stage covers.';
COMMENT ON COLUMN public.recall_stages.passed IS 'Matches that this stage and every earlier one cover.';
COMMENT ON COLUMN public.recall_stages.cumulative_recall IS 'passed / matches. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_stages.share_of_retrieved IS 'passed / passed at stage retrieved. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_stages.survival IS 'passed / passed at the previous stage; null at position 0. Null where the denominator is zero.';
COMMENT ON COLUMN public.recall_stages.candidates IS 'Distinct pairs in the stage''s log on the day.';
COMMENT ON COLUMN public.recall_stages.hits IS 'Distinct pairs among the matches that those candidates cover.';
COMMENT ON COLUMN public.recall_stages."precision" IS 'hits / candidates. Null where the denominator is zero.';
CREATE TABLE public.recall_volumes (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    log text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    event_count bigint NOT NULL,
    pairs bigint NOT NULL,
    users bigint NOT NULL,
    unmatched bigint,
    items bigint,
    deepest_rank integer
);
COMMENT ON TABLE public.recall_volumes IS 'How much each log holds on each published day.';
COMMENT ON COLUMN public.recall_volumes.recommender IS 'The name in the recommender''s settings.';
COMMENT ON COLUMN public.recall_volumes.day IS 'A calendar day in the recommender''s time zone.';
COMMENT ON COLUMN public.recall_volumes.log IS 'retrieved, or the name of a relevant log, stage or signal.';
COMMENT ON COLUMN public.recall_volumes.provider IS 'A match provider; (all) is any provider. Single providers appear for the retrieved log only.';
COMMENT ON COLUMN public.recall_volumes.event_count IS 'Events, repeats included.';
COMMENT ON COLUMN public.recall_volumes.pairs IS 'Distinct pairs of user and item.';
COMMENT ON COLUMN public.recall_volumes.users IS 'Distinct users.';
COMMENT ON COLUMN public.recall_volumes.unmatched IS 'For a signal''s log, the events that belong to no open match.';
COMMENT ON COLUMN public.recall_volumes.items IS 'Distinct items. Null in rows of an older release, until a backfill counts them.';
COMMENT ON COLUMN public.recall_volumes.deepest_rank IS 'The worst rank logged, where the best is 1. Null if there is none, or items is null.';
ALTER TABLE ONLY public.recall_checks ALTER COLUMN id SET DEFAULT nextval('public.recall_checks_id_seq'::regclass);
ALTER TABLE ONLY public.recall_messages ALTER COLUMN id SET DEFAULT nextval('public.recall_messages_id_seq'::regclass);
ALTER TABLE ONLY public.recall_restatements ALTER COLUMN id SET DEFAULT nextval('public.recall_restatements_id_seq'::regclass);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'every profiled event is counted', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 1);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'ids are spelt alike in every log', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 2);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'every provider and log shares ids with the matches', 'warn', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 3);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 4);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 5);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 6);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 7);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'no user has a fifth of the matches', 'warn', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 8);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 9);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 10);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 11);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 12);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 13);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 14);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 15);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 16);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 17);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 18);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 19);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 12 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 20);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 21);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 22);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 23);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 24);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 25);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 26);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 27);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 28);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 29);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 8 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 30);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 31);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 32);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 33);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 34);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 35);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 36);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 6 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 37);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 38);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 39);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 40);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-02 11:12:12.245427+05:30', 41);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', '(all)', 0, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', '(all)', 1, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', 'p', 0, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', 'p', 1, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', '(all)', 0, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', '(all)', 1, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', 'p', 0, 1, 2, 0.5);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', 'p', 1, 1, 2, 0.5);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-02', 'u', 'a2', '2026-03-02 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-02', 'v', 'b2', '2026-03-02 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": null}', '{"locale": null}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-03', 'u', 'a3', '2026-03-03 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-03', 'v', 'b3', '2026-03-03 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": null}', '{"locale": null}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_days VALUES ('test', '2026-03-02', 'published', NULL, 1, '2027-01-02 11:12:12.245427+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-03', 'published', NULL, 1, '2027-01-02 11:12:12.245427+05:30');
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', '(all)', '(all)', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', '(all)', 'p', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', '(all)', '(all)', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', '(all)', 'p', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.001541333133436018, 0.998458666866564, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.001541333133436018, 0.998458666866564, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.001541333133436018, 0.998458666866564, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.001541333133436018, 0.998458666866564, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 1, 4, 0.25, 0.0011520157424133037, 0.9897265398211221, 3);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', 'locale', '(unknown)', 0, 2, 0, 0, 0.7934506856227626, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 1, 4, 0.25, 0.0011520157424133037, 0.9897265398211221, 3);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', 'locale', '(unknown)', 0, 2, 0, 0, 0.7934506856227626, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148, 1);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-02', '(all)', 'user_not_served', '(all)', '(all)', 1, 2);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-02', '(all)', 'user_not_served', 'locale', '(unknown)', 1, 1);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-03', '(all)', 'user_not_served', '(all)', '(all)', 1, 2);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-03', '(all)', 'user_not_served', 'locale', '(unknown)', 1, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', '(all)', 'retrieved', '(all)', 1, 1, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', '(all)', 'retrieved', 'p', 1, 1, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-02', '(all)', 'p', 2, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-03', '(all)', 'p', 2, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_recommenders VALUES ('test', '/elsewhere/recall.yaml', '{25846b57f7c54edd0e4c759e,d62b58cf2453700b0c24c379}');
INSERT INTO public.recall_schema_version VALUES ('0003');
INSERT INTO public.recall_series VALUES ('test', 0, 'recall_drop', NULL, '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, NULL, 2, 2, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_series VALUES ('test', 1, 'recall_drop', NULL, '(all)', 'retrieved', '(all)', '(all)', '(all)', 0, NULL, 2, 2, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_series VALUES ('test', 2, 'recall_drop', NULL, '(all)', 'retrieved', 'p', '(all)', '(all)', NULL, NULL, 2, 2, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_series VALUES ('test', 3, 'recall_drop', NULL, '(all)', 'retrieved', 'p', '(all)', '(all)', 0, NULL, 2, 2, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_series VALUES ('test', 4, 'volume_drop', 'click', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, NULL, 2, 2, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_series VALUES ('test', 5, 'volume_drop', 'retrieved', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, NULL, 2, 1, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_series VALUES ('test', 6, 'volume_drop', 'retrieved', '(all)', 'retrieved', 'p', '(all)', '(all)', NULL, NULL, 2, 1, NULL, NULL, '3b864a17a60571a594fa63c9');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '82669a66f79840cf4877ef4b', 'e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d', 2, '2026-03-02', '{"matches": ["matches/b5bc7bd83bbe291f178b17a2", "aab7ebb43dc60296a58daa9a", "99d70325c24894b8e14d56fc", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/80fb9365c0cc1feb6087d910"]}], "touches": ["touches/eba5c498ffc59b81cfde63f8", "f68b4dcdbe7b99f72fe7c41a", {"2026-03-01": "1:f6b035b21f55d3e2", "2026-03-02": "1:b38c0199977f463f"}], "volumes": "volumes/063bd2d5c1cd6e8a71b34a52_items", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "80d6db97ffd8bce7b6a15cf0", "click": "7806e166070a1334d7424db5"}, "warm_up": {"click": {"2026-03-01": 2}}}', '{"matches": "2:16723834345242068560", "recall_curves": "4:29722480316878370205", "recall_metrics": "6:52553557038649450501", "recall_misses": "2:11895148190834473422", "recall_providers": "1:6003425316680981709"}', 1, 2, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '87c32aaf13076ba2b9e48ccf', '', 2, '2026-03-02', NULL, '{"recall_funnel": "2:23796815981974457787"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '80929ddfe5c9937662c71691', '', 2, '2026-03-02', NULL, '{"recall_dataset": "2:12586863988094519656"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '1a7a1c4743aef0768cd76227', '', 2, '2026-03-02', NULL, '{"recall_volumes": "2:2501683526428016563"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, '675f256854d16ae6248edc0b', '', 2, '2026-03-02', NULL, '{"recall_volumes": "1:1183370657352773743"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, '28e8d87d7e1d6d5c72e79c76', '', 2, '2026-03-02', NULL, '{"recall_volumes": "1:14321098404488023928"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '30f31093f3be2843bc7870c5', 'e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d', 2, '2026-03-03', '{"matches": ["matches/86a2ffd02a670739e1efe01e", "79ea7045b1432973ec181c20", "184678a01a3da7f48ec313d8", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/80fb9365c0cc1feb6087d910"]}], "touches": ["touches/b050361a2aba55cc4d99e88c", "e44bd8784f3065ae2acc37e0", {"2026-03-02": "1:b38c0199977f463f", "2026-03-03": "1:4d67fb5d2dcd38d5"}], "volumes": "volumes/4ea961672496fb8852ada70e_items", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "fe3ff719258d24d9118b0299", "click": "c3b4b0eacc2e918d68dde90c"}, "warm_up": {"click": {"2026-03-01": 2}}}', '{"matches": "2:22206284778235332947", "recall_curves": "4:23620370343726371794", "recall_metrics": "6:57583530562395985257", "recall_misses": "2:20292191486068652598", "recall_providers": "1:12323106213564581533"}', 1, 2, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '485f0c211d942c1baf9bdd8f', '', 2, '2026-03-03', NULL, '{"recall_funnel": "2:18233224512751185471"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '4c67089e3bef3ee8f84d441d', '', 2, '2026-03-03', NULL, '{"recall_dataset": "2:14009634373423474093"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'a16fb75532ea65b3a054665d', '', 2, '2026-03-03', NULL, '{"recall_volumes": "2:22087831116590495125"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, 'fe6bdc03cda08501a54a3e35', '', 2, '2026-03-03', NULL, '{"recall_volumes": "1:15414143158843982456"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, 'a21095c4d4e0b5e8fa2c8c8e', '', 2, '2026-03-03', NULL, '{"recall_volumes": "1:18243431947856794646"}', NULL, NULL, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '9487c2202d44bac2dbee2bce', 'e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d', 2, '2026-03-03', NULL, '{"recall_metrics": "6:30987783036190018110", "recall_precision": "2:21116679617775643373"}', 1, 4, 1, '2027-01-02 11:12:12.245427+05:30', NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'click', '(all)', 2, 2, 2, NULL, 2, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'reply', '(all)', 0, 0, 0, 0, 0, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'retrieved', '(all)', 1, 1, 1, NULL, 1, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'retrieved', 'p', 1, 1, 1, NULL, 1, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'click', '(all)', 2, 2, 2, NULL, 2, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'reply', '(all)', 0, 0, 0, 0, 0, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'retrieved', '(all)', 1, 1, 1, NULL, 1, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'retrieved', 'p', 1, 1, 1, NULL, 1, NULL);
SELECT pg_catalog.setval('public.recall_checks_id_seq', 41, true);
SELECT pg_catalog.setval('public.recall_messages_id_seq', 1, false);
SELECT pg_catalog.setval('public.recall_restatements_id_seq', 1, false);
ALTER TABLE ONLY public.recall_checks
    ADD CONSTRAINT recall_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recall_curves
    ADD CONSTRAINT recall_curves_pkey PRIMARY KEY (recommender, day, curve, provider, cutoff);
ALTER TABLE ONLY public.recall_dataset
    ADD CONSTRAINT recall_dataset_pkey PRIMARY KEY (recommender, day, user_id, item_id);
ALTER TABLE ONLY public.recall_days
    ADD CONSTRAINT recall_days_pkey PRIMARY KEY (recommender, day);
ALTER TABLE ONLY public.recall_delays
    ADD CONSTRAINT recall_delays_pkey PRIMARY KEY (recommender, day, signal, days_after);
ALTER TABLE ONLY public.recall_experiment_segments
    ADD CONSTRAINT recall_experiment_segments_pkey PRIMARY KEY (recommender, experiment, dimension, segment, variant, metric, signal, stage, provider);
ALTER TABLE ONLY public.recall_experiment_status
    ADD CONSTRAINT recall_experiment_status_pkey PRIMARY KEY (recommender, experiment);
ALTER TABLE ONLY public.recall_experiments
    ADD CONSTRAINT recall_experiments_pkey PRIMARY KEY (recommender, experiment, variant, metric, signal, stage, provider);
ALTER TABLE ONLY public.recall_failed_sends
    ADD CONSTRAINT recall_failed_sends_pkey PRIMARY KEY (recommender, message_id, channel);
ALTER TABLE ONLY public.recall_forgotten
    ADD CONSTRAINT recall_forgotten_pkey PRIMARY KEY (recommender);
ALTER TABLE ONLY public.recall_funnel
    ADD CONSTRAINT recall_funnel_pkey PRIMARY KEY (recommender, day, signal, provider, stage);
ALTER TABLE ONLY public.recall_incidents
    ADD CONSTRAINT recall_incidents_pkey PRIMARY KEY (recommender, id);
ALTER TABLE ONLY public.recall_messages
    ADD CONSTRAINT recall_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recall_metrics
    ADD CONSTRAINT recall_metrics_pkey PRIMARY KEY (recommender, day, direction, signal, stage, provider, dimension, segment);
ALTER TABLE ONLY public.recall_misses
    ADD CONSTRAINT recall_misses_pkey PRIMARY KEY (recommender, day, signal, reason, dimension, segment);
ALTER TABLE ONLY public.recall_overlap
    ADD CONSTRAINT recall_overlap_pkey PRIMARY KEY (recommender, day, provider, other_provider);
ALTER TABLE ONLY public.recall_population
    ADD CONSTRAINT recall_population_pkey PRIMARY KEY (recommender, day);
ALTER TABLE ONLY public.recall_precision
    ADD CONSTRAINT recall_precision_pkey PRIMARY KEY (recommender, day, signal, stage, provider);
ALTER TABLE ONLY public.recall_providers
    ADD CONSTRAINT recall_providers_pkey PRIMARY KEY (recommender, day, signal, provider);
ALTER TABLE ONLY public.recall_recommenders
    ADD CONSTRAINT recall_recommenders_pkey PRIMARY KEY (recommender);
ALTER TABLE ONLY public.recall_request_curves
    ADD CONSTRAINT recall_request_curves_pkey PRIMARY KEY (recommender, day, provider, cutoff);
ALTER TABLE ONLY public.recall_requests
    ADD CONSTRAINT recall_requests_pkey PRIMARY KEY (recommender, day, signal, provider);
ALTER TABLE ONLY public.recall_restatements
    ADD CONSTRAINT recall_restatements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.recall_schema_version
    ADD CONSTRAINT recall_schema_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.recall_series
    ADD CONSTRAINT recall_series_pkey PRIMARY KEY (recommender, "position");
ALTER TABLE ONLY public.recall_units
    ADD CONSTRAINT recall_units_pkey PRIMARY KEY (recommender, day, kind, stage, signal);
ALTER TABLE ONLY public.recall_volumes
    ADD CONSTRAINT recall_volumes_pkey PRIMARY KEY (recommender, day, log, provider);
CREATE INDEX recall_checks_by_day ON public.recall_checks USING btree (recommender, day);
CREATE INDEX recall_dataset_by_user ON public.recall_dataset USING btree (recommender, user_id);
CREATE INDEX recall_metrics_by_series ON public.recall_metrics USING btree (recommender, direction, dimension, stage, signal, provider, day);
CREATE INDEX recall_restatements_by_day ON public.recall_restatements USING btree (recommender, day);
CREATE INDEX recall_volumes_by_series ON public.recall_volumes USING btree (recommender, log, provider, day);
