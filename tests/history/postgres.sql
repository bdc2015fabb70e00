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
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 1);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 2);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 3);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 4);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 5);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 6);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 7);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 8);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 9);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 10);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 11);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 12);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 13);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 14);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 15);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 16);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 17);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 18);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 19);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 20);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 21);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 22);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 23);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 24);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 25);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 26);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:50.329107+05:30', 27);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 28);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 29);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 30);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 31);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 32);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 33);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 34);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 35);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 36);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 37);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 38);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 39);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 40);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 41);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 42);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 43);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 44);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 45);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 46);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 47);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 48);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 49);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 50);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 51);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 52);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 53);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 54);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 55);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 56);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 57);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 58);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 59);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 60);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 61);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 62);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 63);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 64);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-02', '2026-03-02', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:51.905243+05:30', 65);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 66);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 67);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 68);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 69);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 70);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 71);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 72);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 73);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 74);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 75);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 76);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 77);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 78);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 79);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 80);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 81);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 82);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 83);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 84);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 85);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 86);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 87);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 88);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 89);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 90);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 91);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 92);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 93);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 94);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 95);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 96);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 97);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 98);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 99);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 100);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 101);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 102);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:53.789775+05:30', 103);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 104);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 105);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 106);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 107);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 108);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 109);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 110);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 111);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 112);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 113);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 114);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 115);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 116);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 117);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 118);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 119);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 120);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 121);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 122);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 123);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 124);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 125);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 126);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 127);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 128);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 129);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 130);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 131);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 132);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 133);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 134);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 135);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 136);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 137);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 138);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 139);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 140);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 141);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 142);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 143);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 144);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 145);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 146);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 147);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 148);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 149);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 150);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 151);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 152);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 153);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 154);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 155);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 156);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 157);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 158);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-02', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:58:56.502893+05:30', 159);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 160);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 161);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 162);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 163);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 164);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 165);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 166);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 167);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 168);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 169);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 170);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 171);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 172);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 173);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 174);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 175);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 176);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 177);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 178);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 179);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 180);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 181);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 182);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 183);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 184);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 6 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 185);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 186);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 187);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 188);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 189);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 190);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 191);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 192);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 193);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 194);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 195);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 196);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 197);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 198);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 199);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 200);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 201);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 202);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 203);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 204);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 205);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 206);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 207);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 208);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 209);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 210);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 211);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 212);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 213);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 214);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-03', '2026-03-03', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 215);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 216);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 217);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 218);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 219);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 220);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 221);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 222);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 223);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 224);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 225);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-05', '2026-03-05', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:00.217445+05:30', 226);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 227);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 228);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 229);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 230);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 231);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 232);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 233);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 234);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 235);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 236);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 237);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 238);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 239);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 240);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 241);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 242);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 243);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 244);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 245);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 246);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 247);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 248);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 249);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 250);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 251);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 252);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-07', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 253);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 254);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 255);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 256);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 257);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 258);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 259);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 260);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 261);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 262);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 263);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-04', '2026-03-04', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 264);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'keys are unique', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 265);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 266);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 267);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 268);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 269);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 270);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 271);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 272);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 273);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 274);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-06', '2026-03-06', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:04.402436+05:30', 275);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:59:07.725+05:30', 276);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 277);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 278);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 279);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 280);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 281);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:07.725+05:30', 282);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:07.725+05:30', 283);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 284);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:07.725+05:30', 285);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 286);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 287);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 288);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 289);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 290);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 291);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 292);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 293);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 294);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 295);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:07.725+05:30', 296);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:07.725+05:30', 297);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:07.725+05:30', 298);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 299);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 300);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:07.725+05:30', 301);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-08', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:07.725+05:30', 302);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 303);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 304);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 305);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 306);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 307);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 308);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:07.725+05:30', 309);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 310);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 311);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:07.725+05:30', 312);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-07', '2026-03-05', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:07.725+05:30', 313);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 314);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 315);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 316);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 317);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 318);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 319);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 320);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 321);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 322);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 323);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 324);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 325);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 326);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 327);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 328);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 329);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 330);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 331);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 332);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 333);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 334);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 335);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 336);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 337);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 338);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 339);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-09', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 340);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 341);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 342);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 343);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 344);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 345);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 346);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 347);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 348);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 349);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 350);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-08', '2026-03-06', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:10.352693+05:30', 351);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'inputs', 'every profiled event is counted', 'block', true, '0 of 3 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 352);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'inputs', 'user ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 353);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'inputs', 'item ids correspond between the logs', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 354);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'inputs', 'ids correspond on a small day', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 355);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'inputs', 'few matches only tie with a retrieval', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 356);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'inputs', 'most retrievals of a match come before it', 'warn', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 357);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_dataset', 'a pair has one row a day', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 358);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_dataset', 'every row has its ids, time and event type', 'block', true, '0 of 12 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 359);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'recall_dataset', 'there is a row for each match', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 360);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'recall_dataset', 'covered rows agree with recall_metrics', 'block', true, '0 of 1 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 361);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 362);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 363);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 364);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 365);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 366);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 367);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 368);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 369);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 370);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 371);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_funnel', 'passed is at most seen', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 372);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_funnel', 'seen is at most matches', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 373);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_funnel', 'survival is between 0 and 1', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 374);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_providers', 'Shapley credit sums to the overall covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 375);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_providers', 'credit lies between sole and covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 376);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-08', 'recall_misses', 'every miss has one reason', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 377);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-10', '2026-03-10', 'recall_curves', 'a curve rises, and ends at most at recall', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 378);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'keys are unique', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 379);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'covered is at most matches', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 380);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'recall is between 0 and 1', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 381);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'recall lies within its interval', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 382);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'no provider is above (all)', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 383);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'segments'' matches sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 384);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'segments'' covered sum to the total', 'block', true, '0 of 8 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 385);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'every match is counted once', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 386);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'changed files do not halve matches', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 387);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_metrics', 'changed files do not halve covered', 'block', true, '0 of 2 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 388);
INSERT INTO public.recall_checks VALUES ('test', '2026-03-09', '2026-03-07', 'recall_precision', 'hits are at most candidates', 'block', true, '0 of 4 rows unexpected', '2027-01-01 02:59:13.235339+05:30', 389);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-02', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-03', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-04', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-04', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-04', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-04', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-05', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-05', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-05', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-05', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-06', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-06', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-06', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-06', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-07', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-07', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-07', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-07', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-08', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-08', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-08', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-08', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-09', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-09', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-09', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-09', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-10', 'lookback', '(all)', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-10', 'lookback', '(all)', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-10', 'lookback', 'p', 0, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_curves VALUES ('test', '2026-03-10', 'lookback', 'p', 1, 4, 6, 0.6666666666666666);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-04', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE04', '2026-03-04 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": true}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-04', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE04', '2026-03-04 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-04', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE04', '2026-03-04 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-04', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE04', '2026-03-04 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-04', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE04', '2026-03-04 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-04', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE04', '2026-03-04 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-05', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE05', '2026-03-05 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": true}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-05', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE05', '2026-03-05 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-05', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE05', '2026-03-05 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-05', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE05', '2026-03-05 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-05', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE05', '2026-03-05 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-05', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE05', '2026-03-05 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-06', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE06', '2026-03-06 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": true}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-06', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE06', '2026-03-06 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-06', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE06', '2026-03-06 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-06', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE06', '2026-03-06 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-06', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE06', '2026-03-06 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-06', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE06', '2026-03-06 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-07', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE07', '2026-03-07 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": true}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-07', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE07', '2026-03-07 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-07', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE07', '2026-03-07 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-07', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE07', '2026-03-07 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-07', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE07', '2026-03-07 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-07', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE07', '2026-03-07 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-09', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE09', '2026-03-09 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-09', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE09', '2026-03-09 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-09', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE09', '2026-03-09 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-09', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE09', '2026-03-09 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-09', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE09', '2026-03-09 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-09', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE09', '2026-03-09 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-08', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE08', '2026-03-08 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": true}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-08', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE08', '2026-03-08 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-08', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE08', '2026-03-08 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-08', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE08', '2026-03-08 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-08', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE08', '2026-03-08 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-08', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE08', '2026-03-08 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": false}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-10', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012340', 'F0E1D2C3B4A546978899AABBCCDDEE10', '2026-03-10 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-10', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012341', 'F0E1D2C3B4A546978899AABBCCDDEE10', '2026-03-10 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-10', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012342', 'F0E1D2C3B4A546978899AABBCCDDEE10', '2026-03-10 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-10', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012343', 'F0E1D2C3B4A546978899AABBCCDDEE10', '2026-03-10 17:30:00+05:30', '{click}', '{p}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, NULL, NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-10', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012344', 'F0E1D2C3B4A546978899AABBCCDDEE10', '2026-03-10 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_dataset VALUES ('test', '2026-03-10', 'A1B2C3D4-E5F6-4A7B-8C9D-ABCDEF012345', 'F0E1D2C3B4A546978899AABBCCDDEE10', '2026-03-10 17:30:00+05:30', '{click}', '{}', '{}', '{"reply": null}', '{"locale": "en"}', NULL, 'user_not_served', NULL, NULL);
INSERT INTO public.recall_days VALUES ('test', '2026-03-04', 'published', NULL, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-05', 'published', NULL, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-06', 'published', NULL, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-07', 'published', NULL, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-08', 'published', NULL, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-09', 'published', NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-10', 'published', NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-02', 'published', 'The day is frozen. Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', 1, '2027-01-01 02:58:50.329107+05:30');
INSERT INTO public.recall_days VALUES ('test', '2026-03-03', 'published', 'The day is frozen. Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_delays VALUES ('test', '2026-03-02', 'reply', 1, 1);
INSERT INTO public.recall_delays VALUES ('test', '2026-03-03', 'reply', 1, 1);
INSERT INTO public.recall_delays VALUES ('test', '2026-03-04', 'reply', 1, 1);
INSERT INTO public.recall_delays VALUES ('test', '2026-03-05', 'reply', 1, 1);
INSERT INTO public.recall_delays VALUES ('test', '2026-03-06', 'reply', 1, 1);
INSERT INTO public.recall_delays VALUES ('test', '2026-03-07', 'reply', 1, 1);
INSERT INTO public.recall_delays VALUES ('test', '2026-03-08', 'reply', 1, 1);
INSERT INTO public.recall_experiment_status VALUES ('test', 'early', '2026-03-02', '2026-03-04', '{"a": {"users": 3, "users_with_matches": 3}, "b": {"users": 3, "users_with_matches": 3}}', 0, NULL, 'It is frozen: some of what it was computed from has expired, or is gone from the workspace.', 'ba05d34f12a7fa08d75337e5', '77cf9bb6ed3b6fc91348c1f1', '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_experiments VALUES ('test', 'early', 'b', 'recall', '(all)', 'retrieved', '(all)', 3, 0.6666666666666666, 0.6666666666666666, 0, -1.3088287743183717, 1.3088287743183717, 1, 0, 'inconclusive', true, 3, 3, 0.4714045207910317, 0.05, -1.4307705003150573, 1.4307705003150573, 1.827514554615054, 0.05, 0, -1.3088287743183717, 1.3088287743183717);
INSERT INTO public.recall_experiments VALUES ('test', 'early', 'b', 'recall', '(all)', 'retrieved', 'p', 3, 0.6666666666666666, 0.6666666666666666, 0, -1.3088287743183717, 1.3088287743183717, 1, 0, 'inconclusive', false, 3, 3, 0.4714045207910317, 0.025, -1.5468479534297723, 1.5468479534297723, 1.9435920077297688, NULL, 0, -1.3088287743183717, 1.3088287743183717);
INSERT INTO public.recall_experiments VALUES ('test', 'early', 'b', 'per_user', '(all)', 'retrieved', '(all)', 3, 3, 3, 0, NULL, NULL, NULL, 0, 'inconclusive', false, 3, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_experiments VALUES ('test', 'early', 'b', 'recall', 'reply', 'retrieved', '(all)', 3, 1, NULL, NULL, NULL, NULL, NULL, NULL, 'inconclusive', false, 3, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_experiments VALUES ('test', 'early', 'b', 'recall', 'reply', 'retrieved', 'p', 3, 1, NULL, NULL, NULL, NULL, NULL, NULL, 'inconclusive', false, 3, 3, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_experiments VALUES ('test', 'early', 'b', 'per_user', 'reply', 'retrieved', '(all)', 3, 1, 0, -1, -5.302652729749464, 3.3026527297494637, 0.4226497308103742, -1, 'inconclusive', false, 3, 3, 1, 0.025, -4.281360032004175, 2.2813600320041747, 4.1229812655770885, NULL, -1, -5.302652729749464, 3.3026527297494637);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-02', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-04', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-04', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-03', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-05', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-05', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-04', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-04', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-06', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-06', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-05', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-05', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-07', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-07', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-06', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-06', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-08', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-08', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-07', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-07', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-09', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-09', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-08', 'reply', '(all)', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-08', 'reply', 'p', 'retrieved', 0, 1, 1, 1, 1, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-10', '(all)', '(all)', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_funnel VALUES ('test', '2026-03-10', '(all)', 'p', 'retrieved', 0, 6, 4, 4, 0.6666666666666666, 1, NULL);
INSERT INTO public.recall_incidents VALUES ('test', 1, 1, 'data_blocked', 'sent', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, '2026-03-09', '2026-03-09', '2026-03-10', NULL, NULL, NULL, NULL, 'The log sent is blocked, which holds up 2026-03-10. s/2026-03-09.csv: 1 of 1 rows are rejected. Row 2 has the time ''ann@mail.test'', which is unreadable or ambiguous. Set the log''s time_format in strptime''s codes, as in ''%d/%m/%Y %H:%M'' or ''%m/%d/%Y %I:%M:%S %p''.', NULL);
INSERT INTO public.recall_messages VALUES ('test', 1, 1, 'opened', 'the log sent is blocked', 'Incident 1 (data_blocked) opened, on the data of 2026-03-09.
The log sent is blocked, which holds up 2026-03-10. s/2026-03-09.csv: 1 of 1 rows are rejected. Row 2 has the time ''ann@mail.test'', which is unreadable or ambiguous. Set the log''s time_format in strptime''s codes, as in ''%d/%m/%Y %H:%M'' or ''%m/%d/%Y %I:%M:%S %p''.', '', '2027-01-01 02:59:15.770203+05:30', '2027-01-01 02:59:15.90975+05:30');
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-02', 'forward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-03', 'forward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-04', 'forward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-05', 'forward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-06', 'forward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-08', 'backward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 1, 1, 0.20654931437723745, 1);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-10', 'backward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-10', 'backward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-10', 'backward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-10', 'backward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 6, 0.6666666666666666, 0.2751989942109918, 0.9133068508612832);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', 'reply', 'retrieved', '(all)', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', 'reply', 'retrieved', '(all)', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', 'reply', 'retrieved', 'p', '(all)', '(all)', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-07', 'forward', 'reply', 'retrieved', 'p', 'locale', 'en', 1, 2, 0.5, 0.05462075552885204, 0.945379244471148);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'forward', '(all)', 'retrieved', '(all)', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'forward', '(all)', 'retrieved', '(all)', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'forward', '(all)', 'retrieved', 'p', '(all)', '(all)', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_metrics VALUES ('test', '2026-03-09', 'forward', '(all)', 'retrieved', 'p', 'locale', 'en', 4, 12, 0.3333333333333333, 0.1381200910912132, 0.6093779111272004);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-02', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-02', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-03', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-03', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-04', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-04', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-05', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-05', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-06', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-06', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-07', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-07', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-08', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-08', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-09', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-09', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-10', '(all)', 'user_not_served', '(all)', '(all)', 2, 6);
INSERT INTO public.recall_misses VALUES ('test', '2026-03-10', '(all)', 'user_not_served', 'locale', 'en', 2, 6);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-03', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-03', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', 'reply', 'retrieved', '(all)', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-02', 'reply', 'retrieved', 'p', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-04', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-04', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-03', 'reply', 'retrieved', '(all)', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-03', 'reply', 'retrieved', 'p', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-05', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-05', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-04', 'reply', 'retrieved', '(all)', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-04', 'reply', 'retrieved', 'p', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-06', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-06', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-05', 'reply', 'retrieved', '(all)', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-05', 'reply', 'retrieved', 'p', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-07', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-07', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-06', 'reply', 'retrieved', '(all)', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-06', 'reply', 'retrieved', 'p', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-08', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-08', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-07', 'reply', 'retrieved', '(all)', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-07', 'reply', 'retrieved', 'p', 4, 1, 0.25);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-09', '(all)', 'retrieved', '(all)', 4, 4, 1);
INSERT INTO public.recall_precision VALUES ('test', '2026-03-09', '(all)', 'retrieved', 'p', 4, 4, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-02', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-03', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-02', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-04', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-03', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-05', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-04', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-06', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-05', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-07', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-06', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-08', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-07', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-09', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-08', 'reply', 'p', 1, 1, 1, 1, 0, NULL, 1);
INSERT INTO public.recall_providers VALUES ('test', '2026-03-10', '(all)', 'p', 6, 4, 4, 4, 0, NULL, 4);
INSERT INTO public.recall_recommenders VALUES ('test', '/elsewhere/recall.yaml', '{6884553d11128ae2f31b6c4a,8d4b37d71288917fbb1a9185}');
INSERT INTO public.recall_schema_version VALUES ('0001');
INSERT INTO public.recall_series VALUES ('test', 0, 'recall_drop', NULL, '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 9, 6, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 1, 'recall_drop', NULL, '(all)', 'retrieved', '(all)', '(all)', '(all)', 0, 9, 6, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 2, 'recall_drop', NULL, '(all)', 'retrieved', 'p', '(all)', '(all)', NULL, 9, 6, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 3, 'recall_drop', NULL, '(all)', 'retrieved', 'p', '(all)', '(all)', 0, 9, 6, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 4, 'volume_drop', 'click', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 9, 6, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 5, 'volume_drop', 'reply', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 9, 1, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 6, 'volume_drop', 'retrieved', '(all)', 'retrieved', '(all)', '(all)', '(all)', NULL, 9, 4, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_series VALUES ('test', 7, 'volume_drop', 'retrieved', '(all)', 'retrieved', 'p', '(all)', '(all)', NULL, 9, 4, NULL, NULL, '93b6e7c58646bbbccaa65521');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-01.', 'sent', '2026-03-01', NULL, NULL, NULL, '2026-03-02', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-02.', 'sent', '2026-03-02', NULL, NULL, NULL, '2026-03-03', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-01.', 'sent', '2026-03-01', NULL, NULL, NULL, '2026-03-03', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-01.', 'sent', '2026-03-01', NULL, NULL, NULL, '2026-03-04', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-03.', 'sent', '2026-03-03', NULL, NULL, NULL, '2026-03-04', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'funnel', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '479b8c9d4de9ae7296fa50f3', '', 1, '2026-03-02', NULL, '{"recall_funnel": "2:8597255942314453612"}', NULL, NULL, 1, '2027-01-01 02:58:50.329107+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '6e7de806732bde1dba45209d', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-04', '{"matches": ["matches/a338e7e73b7fb9059ba59f7a", "2b9274be22d825e124780ae1", "58302adfc919d81c204b9a4e", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/36336d194e0ca3770e889cfc", "7d276fc8727c51fd0b4e6ce3", {"2026-03-03": "4:2a4a0b1ae32811caf", "2026-03-04": "4:1ae44e80abb378aa2"}], "volumes": "volumes/f0e1408fa2910a311dc9bfda", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "045d9c0012e2e7464eb57dbb", "click": "d184d78f7faafce45b47fbdc"}}', '{"matches": "6:65304259527427095019", "recall_curves": "4:45639912841718388975", "recall_metrics": "4:38525802264504709149", "recall_misses": "2:5652127097826080590", "recall_providers": "1:6819088535978257223"}', 4, 6, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'ffa98982f8e2745e598e6f55', '', 1, '2026-03-04', NULL, '{"recall_funnel": "2:14196642281020780710"}', NULL, NULL, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'e6e7f09dcf42bfe2a1787153', '', 1, '2026-03-04', NULL, '{"recall_volumes": "2:16595996978816466059"}', NULL, NULL, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, '266bf211576f831642d65c54', '', 1, '2026-03-04', NULL, '{"recall_volumes": "1:3370610944868669096"}', NULL, NULL, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, 'ef9956f5728366a7adf5ce53', '', 1, '2026-03-04', NULL, '{"recall_volumes": "1:12403566541049577066"}', NULL, NULL, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'backward', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '7214a6a1eb320de0c27b793a', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-03', '{"matches": ["matches/06e29d7efccae8ebeb796b6f", "184bbdd3e64c672d4b40f7f7", "73b1ae3f00dcbf39ac33da9c", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f5b98335995b5804740c4c08", "1c6be237fef9ef017e2a146e", {"2026-03-02": "4:244aaa6fc13b9c970", "2026-03-03": "4:2a4a0b1ae32811caf"}], "volumes": "volumes/2d244bbecf87854ee60da678", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "37776d7c809ec0570e9b150b", "click": "dfa470db85cd84389b29c588"}}', '{"matches": "6:47426146664026867024", "recall_curves": "4:22995915028101187826", "recall_metrics": "4:44592107291088640562", "recall_misses": "2:16845392267775863372", "recall_providers": "1:14789222840980047931"}', 4, 6, 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'edf8ae0d614fbc1d33cd900e', '', 1, '2026-03-04', NULL, '{"recall_dataset": "6:66394665958333332879"}', NULL, NULL, 2, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'funnel', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'bc0765ce7f7cbde9878d323a', '', 1, '2026-03-03', NULL, '{"recall_funnel": "2:17515559671131912576"}', NULL, NULL, 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'af113e6416023272e7773bef', '', 1, '2026-03-03', NULL, '{"recall_volumes": "2:27008932992466811507"}', NULL, NULL, 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'click', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '53bf8785ff038256ca92834c', '', 1, '2026-03-03', NULL, '{"recall_volumes": "1:2001704144694294280"}', NULL, NULL, 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'volume', 'reply', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '5b0888f08eaf9f7fd0a8e49c', '', 1, '2026-03-03', NULL, '{"recall_volumes": "1:15423789013440762411"}', NULL, NULL, 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-02.', 'sent', '2026-03-02', NULL, NULL, NULL, '2026-03-04', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-02.', 'sent', '2026-03-02', NULL, NULL, NULL, '2026-03-05', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-04.', 'sent', '2026-03-04', NULL, NULL, NULL, '2026-03-05', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '3c85a1691aa4fdfdb5ee6a4e', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-05', '{"matches": ["matches/9bebdb55bdd56e68b14ba413", "f4d2816bbbbd4c1aa9f6c111", "4a234ba1338d1ce4895c674f", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/2c5a4a7a05af9bc15d582c8a", "0a1c4538ab95d76a78cdbc27", {"2026-03-04": "4:1ae44e80abb378aa2", "2026-03-05": "4:2a8f7dea045ff64e3"}], "volumes": "volumes/66c027223f1ba50d03b65e0f", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "922ddfd5ae20c24d6b36f43b", "click": "27ccec355b64e46209f46001"}}', '{"matches": "6:65308959937836432980", "recall_curves": "4:63120056445107722357", "recall_metrics": "4:27935652866085198444", "recall_misses": "2:15622688970445252707", "recall_providers": "1:8903139607999429488"}', 4, 6, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '5032d7fc412af0046ab11295', '', 1, '2026-03-05', NULL, '{"recall_funnel": "2:8035110289870482285"}', NULL, NULL, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '56d6c75b5545c1f3e7efcf46', '', 1, '2026-03-05', NULL, '{"recall_volumes": "2:3352268375984964890"}', NULL, NULL, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, '20a60f169274d71448d07480', '', 1, '2026-03-05', NULL, '{"recall_volumes": "1:17851893381684322420"}', NULL, NULL, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, 'd5193487c4a76793faab2c6c', '', 1, '2026-03-05', NULL, '{"recall_volumes": "1:4008267139721520632"}', NULL, NULL, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'forward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-01.', 'sent', '2026-03-01', NULL, NULL, NULL, '2026-03-05', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-03.', 'sent', '2026-03-03', NULL, NULL, NULL, '2026-03-05', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '480c5e95e8c24c92da675c7d', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-05', NULL, '{"recall_metrics": "4:24734465116301215646", "recall_precision": "2:15717816303515716364"}', 4, 12, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-03.', 'sent', '2026-03-03', NULL, NULL, NULL, '2026-03-06', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'backward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '9b32de5ad9cdca968d5d0309', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-06', '{"matches": ["matches/a338e7e73b7fb9059ba59f7a", "2b9274be22d825e124780ae1", "58302adfc919d81c204b9a4e", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/36336d194e0ca3770e889cfc", "7d276fc8727c51fd0b4e6ce3", {"2026-03-03": "4:2a4a0b1ae32811caf", "2026-03-04": "4:1ae44e80abb378aa2"}], "volumes": "volumes/f0e1408fa2910a311dc9bfda", "signals": ["signals/75cfcaf704f0be7e0070efbc", "2b9274be22d825e124780ae1"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "045d9c0012e2e7464eb57dbb", "click": "d184d78f7faafce45b47fbdc", "reply": "a0831b97aacf85e1f3228885"}}', '{"recall_delays": "1:13080806649978111145", "recall_metrics": "4:45170237274671943475", "recall_providers": "1:15199249716790799354"}', 1, 1, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'funnel', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '1ab013fe862e8ad3c8430af0', '', 1, '2026-03-06', NULL, '{"recall_funnel": "2:16317225234240825866"}', NULL, NULL, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-05.', 'sent', '2026-03-05', NULL, NULL, NULL, '2026-03-06', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '87d51bba85ab0d5a2b127995', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-06', '{"matches": ["matches/943d0fd4a284ed84ff4242d6", "dd00549cfa05e62788dc1db2", "8e41a506d1fd54cd225a577d", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/08f8d3b67564c3c04bec6d77", "fa2292e787f028082888edf5", {"2026-03-05": "4:2a8f7dea045ff64e3", "2026-03-06": "4:286c775ca3ccb0906"}], "volumes": "volumes/7c977f1b4a1dc3474ff210a4", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "fb6927d1425c4d1b8533cf57", "click": "2a540ade93c531fa73d6c160"}}', '{"matches": "6:56749299438818949966", "recall_curves": "4:37571654414324844087", "recall_metrics": "4:28653882554673911738", "recall_misses": "2:16874997562827826652", "recall_providers": "1:3715569919364598551"}', 4, 6, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'fd7e3e5c9812c7ec724dc18e', '', 1, '2026-03-06', NULL, '{"recall_funnel": "2:17320942805894543942"}', NULL, NULL, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '6bc828891fbb7ff65930d8ca', '', 1, '2026-03-06', NULL, '{"recall_volumes": "2:19350635402975151591"}', NULL, NULL, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, '7a2c180b6ea74b62751c36f3', '', 1, '2026-03-06', NULL, '{"recall_volumes": "1:15678771539575592568"}', NULL, NULL, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, 'bdfa68db7fe5cd462ebbac24', '', 1, '2026-03-06', NULL, '{"recall_volumes": "1:7474511319734089879"}', NULL, NULL, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'c74106f0600e8e7560104a80', '', 1, '2026-03-06', NULL, '{"recall_dataset": "6:58806442423199546859"}', NULL, NULL, 2, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'funnel', 'retrieved', 'reply', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '84b03a1c40577f2d5a3ab81f', '', 1, '2026-03-05', NULL, '{"recall_funnel": "2:29970219301453819643"}', NULL, NULL, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'forward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-02.', 'sent', '2026-03-02', NULL, NULL, NULL, '2026-03-06', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-04.', 'sent', '2026-03-04', NULL, NULL, NULL, '2026-03-06', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '471de80387fc4f37b72b29f2', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-06', NULL, '{"recall_metrics": "4:43521454801285154997", "recall_precision": "2:25781180175418817092"}', 4, 12, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-04.', 'sent', '2026-03-04', NULL, NULL, NULL, '2026-03-07', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-06.', 'sent', '2026-03-06', NULL, NULL, NULL, '2026-03-07', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'backward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '2d84235e62cb4430d2fca33d', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-07', '{"matches": ["matches/9bebdb55bdd56e68b14ba413", "f4d2816bbbbd4c1aa9f6c111", "4a234ba1338d1ce4895c674f", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/2c5a4a7a05af9bc15d582c8a", "0a1c4538ab95d76a78cdbc27", {"2026-03-04": "4:1ae44e80abb378aa2", "2026-03-05": "4:2a8f7dea045ff64e3"}], "volumes": "volumes/66c027223f1ba50d03b65e0f", "signals": ["signals/51a5d5b4548fdaca6de1c00d", "f4d2816bbbbd4c1aa9f6c111"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "922ddfd5ae20c24d6b36f43b", "click": "27ccec355b64e46209f46001", "reply": "b85e64f80eb36bde492e6c02"}}', '{"recall_delays": "1:3017652804509333541", "recall_metrics": "4:47512038592233888350", "recall_providers": "1:3323109179465611889"}', 1, 1, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'funnel', 'retrieved', 'reply', 'published', NULL, NULL, NULL, 'd67e5c262c350bbdf0da77b2', '', 1, '2026-03-07', NULL, '{"recall_funnel": "2:26575214669436191804"}', NULL, NULL, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '10617a5ba2f4dfdd09d105b1', '', 1, '2026-03-05', NULL, '{"recall_dataset": "6:51243374604951754000"}', NULL, NULL, 2, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'f8b5e703163dea044206f4cd', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-07', '{"matches": ["matches/48f63677b3132c41f84be755", "67af7ffe9ec490d61584d090", "38c19a58ee8cbc9f23aabef3", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/78ae3ff5b0de5a584120f232", "3ab5b51bcf3ba642693195d2", {"2026-03-06": "4:286c775ca3ccb0906", "2026-03-07": "4:da491bc0f693e3fa"}], "volumes": "volumes/b31e96fde002de1a5d941f45", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "2d0c5f4f27d32613833de878", "click": "6c8b05e678258ab5a1f0242b"}}', '{"matches": "6:42397245710031120525", "recall_curves": "4:49168297853323819490", "recall_metrics": "4:23685695886662795658", "recall_misses": "2:23693066871294193713", "recall_providers": "1:7533128682597880289"}', 4, 6, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'ffea3038a01a3d51811c91fd', '', 1, '2026-03-07', NULL, '{"recall_funnel": "2:28523923867387385568"}', NULL, NULL, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '354b0d78e0b0e7fb616b5d07', '', 1, '2026-03-07', NULL, '{"recall_volumes": "2:26287042082861599745"}', NULL, NULL, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, 'd348e7f48e1b65d00793c246', '', 1, '2026-03-07', NULL, '{"recall_volumes": "1:1403401671724290887"}', NULL, NULL, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, 'b033e93b311fe800cbefffd0', '', 1, '2026-03-07', NULL, '{"recall_volumes": "1:9547976371518501672"}', NULL, NULL, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'forward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-03.', 'sent', '2026-03-03', NULL, NULL, NULL, '2026-03-07', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-04', 'forward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, 'f523daab2634b8071ae25aed', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-07', NULL, '{"recall_metrics": "4:14558411436695228842", "recall_precision": "2:27856757972396473777"}', 1, 2, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-05.', 'sent', '2026-03-05', NULL, NULL, NULL, '2026-03-07', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '8431ce98d9f222ab93150bc4', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-07', NULL, '{"recall_metrics": "4:38621371204438769535", "recall_precision": "2:21957665112434598330"}', 4, 12, 1, '2027-01-01 02:59:04.402436+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-05.', 'sent', '2026-03-05', NULL, NULL, NULL, '2026-03-08', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-07.', 'sent', '2026-03-07', NULL, NULL, NULL, '2026-03-08', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'backward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '06659f732d8c0fdc932fdcbb', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-08', '{"matches": ["matches/943d0fd4a284ed84ff4242d6", "dd00549cfa05e62788dc1db2", "8e41a506d1fd54cd225a577d", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/08f8d3b67564c3c04bec6d77", "fa2292e787f028082888edf5", {"2026-03-05": "4:2a8f7dea045ff64e3", "2026-03-06": "4:286c775ca3ccb0906"}], "volumes": "volumes/7c977f1b4a1dc3474ff210a4", "signals": ["signals/d40eb42060f30f99543f90e4", "dd00549cfa05e62788dc1db2"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "fb6927d1425c4d1b8533cf57", "click": "2a540ade93c531fa73d6c160", "reply": "36ffa3f2d4cb37478ed7828e"}}', '{"recall_delays": "1:1605899599179153099", "recall_metrics": "4:29345952707892869982", "recall_providers": "1:9977056915202558676"}', 1, 1, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'funnel', 'retrieved', 'reply', 'published', NULL, NULL, NULL, 'f99a1802df10b611851eeb4d', '', 1, '2026-03-08', NULL, '{"recall_funnel": "2:23187374906566519100"}', NULL, NULL, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '58e1dcfe973d222aa70abb46', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-08', '{"matches": ["matches/bcf845b384932f0ed5919880", "298eff3fb791fc8a7e4ee7d3", "849006c2510544a995b4d471", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f37d428570717ee103bf3d3b", "b6bbffacbc275be054160f86", {"2026-03-07": "4:da491bc0f693e3fa", "2026-03-08": "4:1b7a8892b73bb510e"}], "volumes": "volumes/7f9b416c4c0e6b4c13195b98", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "5fd70b5bb7c34900326847f5", "click": "c19b9edaa524089effdf7f9d"}}', '{"matches": "6:40420435433222965654", "recall_curves": "4:54421417021624300014", "recall_metrics": "4:32378639922170531323", "recall_misses": "2:15149130533301677168", "recall_providers": "1:16233146157027238333"}', 4, 6, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'ae26e64f310d54045d34eae8', '', 1, '2026-03-08', NULL, '{"recall_funnel": "2:29807293795309157034"}', NULL, NULL, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'c38f5b8d55a5c7d228d36d0c', '', 1, '2026-03-08', NULL, '{"recall_dataset": "6:47476940498637555966"}', NULL, NULL, 2, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '1f721e516a450459a9b4b999', '', 1, '2026-03-08', NULL, '{"recall_volumes": "2:20904336375722000737"}', NULL, NULL, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, '841ef2008960d040a36bf0d4', '', 1, '2026-03-08', NULL, '{"recall_volumes": "1:3616954787613204528"}', NULL, NULL, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, '8a7d0683011df18de1a44658', '', 1, '2026-03-08', NULL, '{"recall_volumes": "1:12180936180337903332"}', NULL, NULL, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'forward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-04.', 'sent', '2026-03-04', NULL, NULL, NULL, '2026-03-08', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-06.', 'sent', '2026-03-06', NULL, NULL, NULL, '2026-03-08', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-05', 'forward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '27e0dcf9f38fde9d1d6a26f0', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-08', NULL, '{"recall_metrics": "4:46701754630093840737", "recall_precision": "2:8786416685639380746"}', 1, 2, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'b0a7a20246966f4e5ede065a', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-08', NULL, '{"recall_metrics": "4:40093310105035800247", "recall_precision": "2:16132758630119656917"}', 4, 12, 1, '2027-01-01 02:59:07.725+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-06.', 'sent', '2026-03-06', NULL, NULL, NULL, '2026-03-09', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'backward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-08.', 'sent', '2026-03-08', NULL, NULL, NULL, '2026-03-09', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'backward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, 'bb4b908d75aa2e8a49c50d9f', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-09', '{"matches": ["matches/48f63677b3132c41f84be755", "67af7ffe9ec490d61584d090", "38c19a58ee8cbc9f23aabef3", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/78ae3ff5b0de5a584120f232", "3ab5b51bcf3ba642693195d2", {"2026-03-06": "4:286c775ca3ccb0906", "2026-03-07": "4:da491bc0f693e3fa"}], "volumes": "volumes/b31e96fde002de1a5d941f45", "signals": ["signals/7ffc41d72f48886887c1a3a8", "67af7ffe9ec490d61584d090"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "2d0c5f4f27d32613833de878", "click": "6c8b05e678258ab5a1f0242b", "reply": "cb00bffd7be501f03fc7cb80"}}', '{"recall_delays": "1:17497229652709175069", "recall_metrics": "4:35026443579997907337", "recall_providers": "1:13957039275964926657"}', 1, 1, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'funnel', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '825aeae2f00567fb75302c37', '', 1, '2026-03-09', NULL, '{"recall_funnel": "2:13396935420092648025"}', NULL, NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '4fcd6958e33a3c141406b646', '', 1, '2026-03-07', NULL, '{"recall_dataset": "6:65382039754172358339"}', NULL, NULL, 2, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '746ca324787ccfc056665d33', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-09', '{"matches": ["matches/395a16c486879ab422ef826d", "be6241ce0684b1f641d055d7", "8853d8acbf2e16b77c4b6818", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/75b76dae342be94561784894", "031e9a4b1f6d95d66448e5f5", {"2026-03-08": "4:1b7a8892b73bb510e", "2026-03-09": "4:2098769b0c8e17fcb"}], "volumes": "volumes/e1be584f0adefb98f3a7c776", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "ccaaa90ebb08f00e8cd6c1a4", "click": "de36e040eb3a14ecc6953c93"}}', '{"matches": "6:38342944169010922649", "recall_curves": "4:35500650532321594751", "recall_metrics": "4:33681632618354615684", "recall_misses": "2:18982566193026922309", "recall_providers": "1:2319836059324225913"}', 4, 6, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '12b444ab48671b31b6757fd2', '', 1, '2026-03-09', NULL, '{"recall_funnel": "2:18277634200354052769"}', NULL, NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '16fa7ed997c016304b932e1f', '', 1, '2026-03-09', NULL, '{"recall_dataset": "6:64581371967196881751"}', NULL, NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'c5d867c48186534c6060fdcf', '', 1, '2026-03-09', NULL, '{"recall_volumes": "2:27243748575622563489"}', NULL, NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, 'c640f158e2a181bf14c904c7', '', 1, '2026-03-09', NULL, '{"recall_volumes": "1:14448856524417436438"}', NULL, NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, '36b6ecae6380186c5fc949d6', '', 1, '2026-03-09', NULL, '{"recall_volumes": "1:1567592799392782245"}', NULL, NULL, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'forward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-05.', 'sent', '2026-03-05', NULL, NULL, NULL, '2026-03-09', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-07.', 'sent', '2026-03-07', NULL, NULL, NULL, '2026-03-09', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-06', 'forward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, 'd4086761b4f06a15b31bf83e', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-09', NULL, '{"recall_metrics": "4:51589028063322934823", "recall_precision": "2:29906406726218044332"}', 1, 2, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, 'd55a4fd6712810f02bda7e75', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-09', NULL, '{"recall_metrics": "4:29689818655843424765", "recall_precision": "2:20694336148773883421"}', 4, 12, 1, '2027-01-01 02:59:10.352693+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'backward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-07.', 'sent', '2026-03-07', NULL, NULL, NULL, '2026-03-10', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'backward', 'sent', '(all)', 'blocked', 's/2026-03-09.csv: 1 of 1 rows are rejected. Row 2 has the time ''ann@mail.test'', which is unreadable or ambiguous. Set the log''s time_format in strptime''s codes, as in ''%d/%m/%Y %H:%M'' or ''%m/%d/%Y %I:%M:%S %p''.', 'sent', '2026-03-09', NULL, NULL, NULL, '2026-03-10', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'backward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '35a53c0127c3d06b0d8d8cf3', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-10', '{"matches": ["matches/bcf845b384932f0ed5919880", "298eff3fb791fc8a7e4ee7d3", "849006c2510544a995b4d471", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f37d428570717ee103bf3d3b", "b6bbffacbc275be054160f86", {"2026-03-07": "4:da491bc0f693e3fa", "2026-03-08": "4:1b7a8892b73bb510e"}], "volumes": "volumes/7f9b416c4c0e6b4c13195b98", "signals": ["signals/73e1c899ecaea63036267fd8", "298eff3fb791fc8a7e4ee7d3"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "5fd70b5bb7c34900326847f5", "click": "c19b9edaa524089effdf7f9d", "reply": "3d8b5413b68ce1829c16beec"}}', '{"recall_delays": "1:14425661508391026845", "recall_metrics": "4:47137703510477514473", "recall_providers": "1:17228524611046516388"}', 1, 1, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-08', 'funnel', 'retrieved', 'reply', 'published', NULL, NULL, NULL, '49c78ae70789d695eb19b5a8', '', 1, '2026-03-10', NULL, '{"recall_funnel": "2:11417371968196559112"}', NULL, NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'forward', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '3c0a4d9773fda1fe2f033487', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-04', NULL, '{"recall_metrics": "4:34368062463630946567", "recall_precision": "2:28062312098272689772"}', 4, 12, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'backward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '34461fad18e00a9877ff352b', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-10', '{"matches": ["matches/34da239408e43064102e1b9d", "e3e40e38678b4cf9cc8a8d26", "bbc0d0bf9b7a1d99bbc514cf", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/3886586cd87c2c49039a5b64", "90540e1983968df423a97198", {"2026-03-09": "4:2098769b0c8e17fcb", "2026-03-10": "4:1078cdfc83b3684b6"}], "volumes": "volumes/6a9697c7bb5f00979bfd4c19", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "0e64d1d9d883ca2733888747", "click": "fd88cfaa1ba1fd1a038905f3"}}', '{"matches": "6:42403382046688618364", "recall_curves": "4:38578804279964604785", "recall_metrics": "4:38805295498456974929", "recall_misses": "2:14642155566695220800", "recall_providers": "1:3437840335654234491"}', 4, 6, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'funnel', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '35629765fc3b070f41a6361f', '', 1, '2026-03-10', NULL, '{"recall_funnel": "2:23768796355765270037"}', NULL, NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'dataset', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '88340b31d06bab39cba85a27', '', 1, '2026-03-10', NULL, '{"recall_dataset": "6:47289667940718813463"}', NULL, NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'volume', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '4f47864223c752616f72b750', '', 1, '2026-03-10', NULL, '{"recall_volumes": "2:29737415364216978047"}', NULL, NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'volume', 'click', '(all)', 'published', NULL, NULL, NULL, 'c2d09a969a77bd443d403ba4', '', 1, '2026-03-10', NULL, '{"recall_volumes": "1:11304416825541917250"}', NULL, NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-10', 'volume', 'reply', '(all)', 'published', NULL, NULL, NULL, '88b7e2d3df0d5a315e95d7fc', '', 1, '2026-03-10', NULL, '{"recall_volumes": "1:7821114902067130883"}', NULL, NULL, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'forward', 'sent', 'reply', 'skipped', 'The log sent does not exist on 2026-03-06.', 'sent', '2026-03-06', NULL, NULL, NULL, '2026-03-10', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'forward', 'sent', '(all)', 'skipped', 'The log sent does not exist on 2026-03-08.', 'sent', '2026-03-08', NULL, NULL, NULL, '2026-03-10', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.recall_units VALUES ('test', '2026-03-07', 'forward', 'retrieved', 'reply', 'published', NULL, NULL, NULL, 'da60c8c5fd4a78e387e72b3a', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-10', NULL, '{"recall_metrics": "4:54685239263518854394", "recall_precision": "2:17971633100449104537"}', 1, 2, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-09', 'forward', 'retrieved', '(all)', 'published', NULL, NULL, NULL, '2e913d403792a59786f03104', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-10', NULL, '{"recall_metrics": "4:28275252686679345359", "recall_precision": "2:15594555335543526666"}', 4, 12, 1, '2027-01-01 02:59:13.235339+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'backward', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '22f9dc61379485830888288b', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-02', '{"matches": ["matches/fc48bd2b21b3de9da3008ff1", "1d8da19bd4be0449a083311e", "a30eea96034ae61737a06432", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/3a70d71005e6baab37e2e505", "eac589f2b1f8a453967dcec5", {"2026-03-01": "4:13ebd6d530c4f6969", "2026-03-02": "4:244aaa6fc13b9c970"}], "volumes": "volumes/ea68e0c02eb462cc7724c495", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "126457401e8e3e5f85fec3f9", "click": "0990fa92aa5adf6e0aa739fa"}}', '{"matches": "6:46216495892291498409", "recall_curves": "4:35182029740173125561", "recall_metrics": "4:32292995283308198578", "recall_misses": "2:25128192243711100230", "recall_providers": "1:10493901303616689751"}', 4, 6, 1, '2027-01-01 02:58:50.329107+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'backward', 'retrieved', 'reply', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'e88678570ea91a2a96e0a0d3', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-04', '{"matches": ["matches/fc48bd2b21b3de9da3008ff1", "1d8da19bd4be0449a083311e", "a30eea96034ae61737a06432", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/3a70d71005e6baab37e2e505", "eac589f2b1f8a453967dcec5", {"2026-03-01": "4:13ebd6d530c4f6969", "2026-03-02": "4:244aaa6fc13b9c970"}], "volumes": "volumes/ea68e0c02eb462cc7724c495", "signals": ["signals/66a0adecd9dee74f9cf86b3d", "1d8da19bd4be0449a083311e"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "126457401e8e3e5f85fec3f9", "click": "0990fa92aa5adf6e0aa739fa", "reply": "f8aef2a0df6c3d5a28f4c3d2"}}', '{"recall_delays": "1:18205851099219159691", "recall_metrics": "4:29380040492678448540", "recall_providers": "1:3966094582224592200"}', 1, 1, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'funnel', 'retrieved', 'reply', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'b1b787e820c2b787147bd352', '', 1, '2026-03-04', NULL, '{"recall_funnel": "2:25195903923385712088"}', NULL, NULL, 1, '2027-01-01 02:58:53.789775+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '59d9a9cb6e98e2871cfaaa57', '', 1, '2026-03-02', NULL, '{"recall_volumes": "2:11408842741300308691"}', NULL, NULL, 1, '2027-01-01 02:58:50.329107+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'click', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'b4c213bc14a0853eef64fa47', '', 1, '2026-03-02', NULL, '{"recall_volumes": "1:10062972017702912287"}', NULL, NULL, 1, '2027-01-01 02:58:50.329107+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'volume', 'reply', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'c28b09565d7d17f54d0ebf87', '', 1, '2026-03-02', NULL, '{"recall_volumes": "1:7564454344587033362"}', NULL, NULL, 1, '2027-01-01 02:58:50.329107+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'forward', 'retrieved', '(all)', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '78ca21de40d586739e73dbb8', '58e5787efa46d2c61a3c1b09:ae3ddb464415ddc4e043b78c', 1, '2026-03-03', NULL, '{"recall_metrics": "4:45433102706350144796", "recall_precision": "2:26792740939064680374"}', 4, 12, 1, '2027-01-01 02:58:51.905243+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-02', 'forward', 'retrieved', 'reply', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, 'b94deb757fcb4408423f80ae', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-05', NULL, '{"recall_metrics": "4:46158896482255550737", "recall_precision": "2:24676519139787145117"}', 1, 2, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'backward', 'retrieved', 'reply', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '755b9abf80ac25bd8ec67bdd', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-05', '{"matches": ["matches/06e29d7efccae8ebeb796b6f", "184bbdd3e64c672d4b40f7f7", "73b1ae3f00dcbf39ac33da9c", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/a40c5493b0376243a278fdae"]}], "touches": ["touches/f5b98335995b5804740c4c08", "1c6be237fef9ef017e2a146e", {"2026-03-02": "4:244aaa6fc13b9c970", "2026-03-03": "4:2a4a0b1ae32811caf"}], "volumes": "volumes/2d244bbecf87854ee60da678", "signals": ["signals/9b2cfd2b37d5fd4704460520", "184bbdd3e64c672d4b40f7f7"], "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "a6d08b27adecb72b2d927a97", "logs": {"retrieved": "37776d7c809ec0570e9b150b", "click": "dfa470db85cd84389b29c588", "reply": "4099fbd42dbb9690f267ebfa"}}', '{"recall_delays": "1:5831223899984581498", "recall_metrics": "4:44322617722746961262", "recall_providers": "1:9312193413059042362"}', 1, 1, 1, '2027-01-01 02:58:56.502893+05:30');
INSERT INTO public.recall_units VALUES ('test', '2026-03-03', 'forward', 'retrieved', 'reply', 'frozen', 'Restating it needs c/2026-03-01.parquet, which has expired. --force uses any files that are left.', NULL, NULL, '37c823c94fe734d6d1106b80', 'fff018139449c89025edaff9:92ea725199c0020698635e23', 1, '2026-03-06', NULL, '{"recall_metrics": "4:26697590167026017806", "recall_precision": "2:28120283244835899942"}', 1, 2, 1, '2027-01-01 02:59:00.217445+05:30');
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-02', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-03', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-04', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-04', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-04', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-04', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-05', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-05', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-05', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-05', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-06', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-06', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-06', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-06', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-07', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-07', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-07', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-07', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-08', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-08', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-08', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-08', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-09', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-09', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-09', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-09', 'retrieved', 'p', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-10', 'click', '(all)', 6, 6, 6, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-10', 'reply', '(all)', 1, 1, 1, 0);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-10', 'retrieved', '(all)', 4, 4, 4, NULL);
INSERT INTO public.recall_volumes VALUES ('test', '2026-03-10', 'retrieved', 'p', 4, 4, 4, NULL);
SELECT pg_catalog.setval('public.recall_checks_id_seq', 389, true);
SELECT pg_catalog.setval('public.recall_messages_id_seq', 1, true);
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
