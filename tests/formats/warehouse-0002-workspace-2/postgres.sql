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
    ci_high double precision
);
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
CREATE TABLE public.recall_days (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    status text NOT NULL,
    reason text,
    revision integer,
    published_at timestamp with time zone
);
CREATE TABLE public.recall_delays (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    signal text NOT NULL COLLATE pg_catalog."C",
    days_after integer NOT NULL,
    signalled bigint NOT NULL
);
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
    updated_at timestamp with time zone NOT NULL
);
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
    capped_ci_high double precision
);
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
    published_at timestamp with time zone
);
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
CREATE TABLE public.recall_overlap (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    provider text NOT NULL COLLATE pg_catalog."C",
    other_provider text NOT NULL COLLATE pg_catalog."C",
    shared bigint NOT NULL
);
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
CREATE TABLE public.recall_recommenders (
    recommender text NOT NULL COLLATE pg_catalog."C",
    settings_file text NOT NULL,
    logs text[] NOT NULL
);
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
    history_days integer NOT NULL,
    typical_size double precision,
    detectable_in_a_day double precision,
    detectable_in_a_week double precision,
    judged text NOT NULL
);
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
CREATE TABLE public.recall_volumes (
    recommender text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    log text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    event_count bigint NOT NULL,
    pairs bigint NOT NULL,
    users bigint NOT NULL,
    unmatched bigint
);
ALTER TABLE ONLY public.recall_checks ALTER COLUMN id SET DEFAULT nextval('public.recall_checks_id_seq'::regclass);
ALTER TABLE ONLY public.recall_messages ALTER COLUMN id SET DEFAULT nextval('public.recall_messages_id_seq'::regclass);
ALTER TABLE ONLY public.recall_restatements ALTER COLUMN id SET DEFAULT nextval('public.recall_restatements_id_seq'::regclass);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'every profiled event is counted', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 1);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'ids are spelt alike in every log', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 2);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'every provider and log shares ids with the matches', 'warn', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 3);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 4);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 5);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 6);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 7);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'no user has a fifth of the matches', 'warn', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 8);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 9);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 4 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 10);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 4 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 11);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 12);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 13);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 14);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 15);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 16);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 17);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 18);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 19);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 12 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 20);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 21);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 22);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 23);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 24);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 25);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 26);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 27);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 28);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 29);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-02', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 8 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 30);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 31);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 32);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 33);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 34);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 35);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 36);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 6 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 37);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 38);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 39);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 40);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 03:55:45.233605+05:30', 41);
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
INSERT INTO public.recall_days VALUES ('test', '2026-03-02', 'published', NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-03', 'published', NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', '(all)', '(all)', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', '(all)', 'p', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', '(all)', '(all)', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', '(all)', 'p', 'retrieved', 0, 2, 1, 1, 0.5, 1, NULL);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', 'locale', '(unknown)', 0, 1, 0, 0, 0.7934506856227626);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 1, 4, 0.25, 0.03684119619498483, 0.743907319682538);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', 'locale', '(unknown)', 0, 2, 0, 0, 0.7934506856227626);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 1, 4, 0.25, 0.03684119619498483, 0.743907319682538);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', 'locale', '(unknown)', 0, 2, 0, 0, 0.7934506856227626);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-02', '(all)', 'user_not_served', '(all)', '(all)', 1, 2);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-02', '(all)', 'user_not_served', 'locale', '(unknown)', 1, 1);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-03', '(all)', 'user_not_served', '(all)', '(all)', 1, 2);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-03', '(all)', 'user_not_served', 'locale', '(unknown)', 1, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', '(all)', 'retrieved', '(all)', 1, 1, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', '(all)', 'retrieved', 'p', 1, 1, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-02', '(all)', 'p', 2, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-03', '(all)', 'p', 2, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_recommenders VALUES ('test', '/elsewhere/recall.yaml', '{25846b57f7c54edd0e4c759e,d62b58cf2453700b0c24c379}');
INSERT INTO public.recall_schema_version VALUES ('0002');
INSERT INTO public.recall_series VALUES ('test', 0, 'recall_drop', NULL, '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 2, 2, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_series VALUES ('test', 1, 'recall_drop', NULL, '(all)', 'retrieved', '(all)', '(all)', '(all)', 0, 2, 2, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_series VALUES ('test', 2, 'recall_drop', NULL, '(all)', 'retrieved', 'p', '(all)', '(all)', NULL, 2, 2, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_series VALUES ('test', 3, 'recall_drop', NULL, '(all)', 'retrieved', 'p', '(all)', '(all)', 0, 2, 2, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_series VALUES ('test', 4, 'volume_drop', 'click', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 2, 2, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_series VALUES ('test', 5, 'volume_drop', 'retrieved', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 2, 1, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_series VALUES ('test', 6, 'volume_drop', 'retrieved', '(all)', 'retrieved', 'p', '(all)', '(all)', NULL, 2, 1, NULL, NULL, 'e954ec5db13d3ae42e608e35');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '82669a66f79840cf4877ef4b', 'e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d', 1, '2026-03-02', '{"matches": ["matches/b5bc7bd83bbe291f178b17a2", "aab7ebb43dc60296a58daa9a", "99d70325c24894b8e14d56fc", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/80fb9365c0cc1feb6087d910"]}], "touches": ["touches/eba5c498ffc59b81cfde63f8", "f68b4dcdbe7b99f72fe7c41a", {"2026-03-01": "1:f6b035b21f55d3e2", "2026-03-02": "1:b38c0199977f463f"}], "volumes": "volumes/063bd2d5c1cd6e8a71b34a52", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "80d6db97ffd8bce7b6a15cf0", "click": "7806e166070a1334d7424db5"}, "warm_up": {"click": {"2026-03-01": 2}}}', '{"matches": "2:16723834345242068560", "recall_curves": "4:29722480316878370205", "recall_metrics": "6:38732008111637779928", "recall_misses": "2:11895148190834473422", "recall_providers": "1:6003425316680981709"}', 1, 2, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '87c32aaf13076ba2b9e48ccf', '', 1, '2026-03-02', NULL, '{"recall_funnel": "2:23796815981974457787"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '80929ddfe5c9937662c71691', '', 1, '2026-03-02', NULL, '{"recall_dataset": "2:12586863988094519656"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'b961455b89fe48cc8b0c1210', '', 1, '2026-03-02', NULL, '{"recall_volumes": "2:21569477048836462331"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, 'a41759a36bfd8e12f25ee5c1', '', 1, '2026-03-02', NULL, '{"recall_volumes": "1:8205044595069211878"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, '64e2424b711190586fbb9946', '', 1, '2026-03-02', NULL, '{"recall_volumes": "1:16103557555553165342"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '30f31093f3be2843bc7870c5', 'e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d', 1, '2026-03-03', '{"matches": ["matches/86a2ffd02a670739e1efe01e", "79ea7045b1432973ec181c20", "184678a01a3da7f48ec313d8", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/80fb9365c0cc1feb6087d910"]}], "touches": ["touches/b050361a2aba55cc4d99e88c", "e44bd8784f3065ae2acc37e0", {"2026-03-02": "1:b38c0199977f463f", "2026-03-03": "1:4d67fb5d2dcd38d5"}], "volumes": "volumes/4ea961672496fb8852ada70e", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "fe3ff719258d24d9118b0299", "click": "c3b4b0eacc2e918d68dde90c"}, "warm_up": {"click": {"2026-03-01": 2}}}', '{"matches": "2:22206284778235332947", "recall_curves": "4:23620370343726371794", "recall_metrics": "6:65574298469090672098", "recall_misses": "2:20292191486068652598", "recall_providers": "1:12323106213564581533"}', 1, 2, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '485f0c211d942c1baf9bdd8f', '', 1, '2026-03-03', NULL, '{"recall_funnel": "2:18233224512751185471"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '4c67089e3bef3ee8f84d441d', '', 1, '2026-03-03', NULL, '{"recall_dataset": "2:14009634373423474093"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'f597a9323f2eeb5779696344', '', 1, '2026-03-03', NULL, '{"recall_volumes": "2:14096608769160981661"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, '7c55cadd7618b50c368e6d83', '', 1, '2026-03-03', NULL, '{"recall_volumes": "1:8851808967957635170"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, '6ffaf47deafa4e14f22e9aef', '', 1, '2026-03-03', NULL, '{"recall_volumes": "1:1394184313377544528"}', NULL, NULL, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '9487c2202d44bac2dbee2bce', 'e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d', 1, '2026-03-03', NULL, '{"recall_metrics": "6:34775144734459640933", "recall_precision": "2:21116679617775643373"}', 1, 4, 1, '2027-01-01 03:55:45.233605+05:30');
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'click', '(all)', 2, 2, 2, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'reply', '(all)', 0, 0, 0, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'retrieved', '(all)', 1, 1, 1, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'retrieved', 'p', 1, 1, 1, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'click', '(all)', 2, 2, 2, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'reply', '(all)', 0, 0, 0, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'retrieved', '(all)', 1, 1, 1, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'retrieved', 'p', 1, 1, 1, NULL);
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
ALTER TABLE ONLY public.recall_experiment_status
    ADD CONSTRAINT recall_experiment_status_pkey PRIMARY KEY (recommender, experiment);
ALTER TABLE ONLY public.recall_experiments
    ADD CONSTRAINT recall_experiments_pkey PRIMARY KEY (recommender, experiment, variant, metric, signal, stage, provider);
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
ALTER TABLE ONLY public.recall_precision
    ADD CONSTRAINT recall_precision_pkey PRIMARY KEY (recommender, day, signal, stage, provider);
ALTER TABLE ONLY public.recall_providers
    ADD CONSTRAINT recall_providers_pkey PRIMARY KEY (recommender, day, signal, provider);
ALTER TABLE ONLY public.recall_recommenders
    ADD CONSTRAINT recall_recommenders_pkey PRIMARY KEY (recommender);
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
