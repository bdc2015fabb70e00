-- One row for each file, day and outcome of its rows.
-- Inputs: parsed
with by_provider as (
    select
        file_no,
        outcome,
        provider,
        day,
        happened_at // 900000000 as quarter,
        count(*) as events,
        count(*) filter (starts_row) as row_count,
        count(*) filter (rank < 1) as low_ranks,
        count(rank) as ranks,
        sum({{pairs_hash}}) as pairs_digest,
        sum({{row_hash}}) as digest,
        bit_or(user_bit(user_id)) as user_bits,
        min(happened_at) as first_at,
        max(happened_at) as last_at
    from parsed
    group by all
)

select
    file_no,
    outcome,
    day,
    sum(row_count) as row_count,
    sum(low_ranks) as low_ranks,
    sum(events) as events,
    sum(pairs_digest) as pairs_digest,
    sum(digest) as digest,
    list(distinct provider) filter (provider is not null)[:$max_providers + 1] as providers,
    sum(ranks) > 0 as ranked,
    min(first_at) as first_at,
    max(last_at) as last_at,
    list((coalesce(provider, ''), local_hour(plausible(first_at), {{day_zone}}), events, user_bits))
        filter (outcome = 'event') as hours
from by_provider
group by all
order by file_no, day
