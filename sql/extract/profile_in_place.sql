-- One row for each day of a Parquet file as it lies, in the shape of profile.sql. The outcome `unclean` says that some
-- value needs cleaning.
-- Zones are whole quarter hours apart, so grouping by quarter hour first saves converting every row's time.
with quarters as (
    select
        wanted,
        provider,
        happened_at // 900000000 as quarter,
        count(*) as events,
        count_if(rank < 1) as low_ranks,
        count(rank) as ranks,
        sum(hash(user_id, item_id, happened_at, provider, rank)) as digest,
        min(happened_at) as first_at,
        max(happened_at) as last_at,
        count_if(faultless and {{clean_ids}}) = count(*) as clean_ids
    from ({{rows}})
    group by all
)

select
    case
        when not wanted then 'left out'
        when clean_ids and {{clean_provider}} and plausible(first_at) is not null then 'event'
        else 'unclean'
    end as outcome,
    local_day(plausible(quarter * 900000000), {{day_zone}}) as day,
    sum(events) as row_count,
    coalesce(sum(low_ranks), 0) as low_ranks,
    sum(events) as events,
    0 as pairs_digest,
    sum(digest) as digest,
    list(distinct provider) filter (provider is not null)[:$max_providers + 1] as providers,
    sum(ranks) > 0 as ranked,
    min(first_at) as first_at,
    max(last_at) as last_at,
    list((coalesce(provider, ''), local_hour(plausible(first_at), {{day_zone}}), events)) as hours
from quarters
group by all
order by day
