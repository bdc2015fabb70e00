-- One row for each day and outcome of a file's rows.
-- Zones are whole quarter hours apart, so grouping by quarter hour first saves converting every row's time.
with quarters as (
    select
        outcome,
        provider,
        plausible(happened_at) // 900000000 as quarter,
        count(*) as events,
        count(*) filter (starts_row) as row_count,
        count(*) filter (rank < 1) as low_ranks,
        count(rank) as ranks,
        sum({{pairs_hash}}) as pairs_digest,
        sum({{row_hash}}) as digest,
        min(happened_at) as first_at,
        max(happened_at) as last_at
    from {{rows}}
    group by all
)

select
    outcome,
    if($is_snapshot, date '1970-01-01', local_day(quarter * 900000000, {{day_zone}})) as day,
    sum(row_count) as row_count,
    sum(low_ranks) as low_ranks,
    sum(events) as events,
    sum(pairs_digest) as pairs_digest,
    sum(digest) as digest,
    list(distinct provider) filter (provider is not null)[:$max_providers + 1] as providers,
    sum(ranks) > 0 as ranked,
    min(first_at) as first_at,
    max(last_at) as last_at
from quarters
group by all
order by day
