-- One row for each file, outcome and day of its rows.
with by_provider as (
    select
        file_no,
        outcome,
        day,
        provider,
        count(*) as events,
        count_if(starts_row) as row_count,
        count_if(rank < 1) as low_ranks,
        count(rank) as ranks,
        sum(cast(xxhash64(user_id, item_id, happened_at, provider, rank) as decimal(20, 0))) as digest,
        min(happened_at) as first_at,
        max(happened_at) as last_at,
        -- Null but for the few rows that are shown, so that no list is built for the others.
        if(row_number is null, null, named_struct('row_number', row_number, 'problem', outcome, 'value', culprit)) as shown
    from parsed
    group by all
)

select
    file_no,
    outcome,
    day,
    sum(events) as events,
    sum(row_count) as row_count,
    sum(low_ranks) as low_ranks,
    sum(ranks) > 0 as ranked,
    sum(digest) as digest,
    slice(collect_set(provider), 1, $max_providers + 1) as providers,
    min(first_at) as first_at,
    max(last_at) as last_at,
    collect_list(shown) as shown
from by_provider
group by all
