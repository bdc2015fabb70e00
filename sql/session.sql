-- What every DuckDB session starts with. Instants are whole microseconds since 1970, in UTC.
set timezone = 'UTC';
set enable_progress_bar = false;
set force_compression = 'uncompressed';
set perfect_ht_threshold = 18;

-- "Before the match", for retrievals, miss reasons and ties alike.
create macro is_before(happened_at, matched_at, lead) as happened_at <= matched_at - lead;

-- A user's own "(all)" or "(unknown)" gains a backslash, so that it never merges with the marker.
create macro unmarked(name) as case
    when starts_with(ltrim(name, '\'), '(') and regexp_full_match(name, '\\*\((all|unknown)\)') then '\' || name
    else name
end;

-- Unlike hash(), the same in every release of DuckDB. Summed, it ignores the order of rows.
create macro stable_hash(value) as md5_number_lower(to_json(value)::varchar);

-- The shapes of the workspace's partitions, which stand in where there is none to read.
create table no_events (
    log varchar, day date, user_id varchar, item_id varchar, happened_at bigint, provider varchar, rank integer,
    attributed_to varchar, created_on date, title varchar, attributes map(varchar, varchar)
);
create table no_retrievals (
    stage varchar, day date, retrieved_on date, found varchar, user_id varchar, item_id varchar, provider varchar,
    first_at bigint, covers boolean, best_rank integer, miss_reason varchar
);
create table no_aliases (alias varchar, id varchar);
create table no_spellings (
    day date, user_id varchar, item_id varchar, matched_at bigint, match_user_id varchar, match_item_id varchar
);
create table no_opportunities (
    day date, retrieved_on date, user_id varchar, item_id varchar, request_no integer, requested_at bigint,
    provider varchar, best_rank integer
);
create table no_signals (signal varchar, day date, user_id varchar, item_id varchar, days_to_signal integer);
create table no_values (signal varchar, day date, user_id varchar, item_id varchar, value decimal(38, 12), not_numbers bigint);
create table no_volumes (
    log varchar, day date, provider varchar, event_count bigint, pairs bigint, users bigint, unmatched bigint,
    items bigint, deepest_rank integer
);
create table no_matches (
    day date, user_id varchar, item_id varchar, matched_at bigint, event_types varchar[], attributed_to varchar,
    item_title varchar, item_age_days integer, attributes map(varchar, varchar)
);

-- Linear counting: the bits that some users set tell how many they are, up to a few hundred.
create macro user_bit(user_id) as 1::bigint << (hash(user_id) % 63)::integer;
