-- One row for each file that is read as it lies, and each of its days, in the shape of profile.sql. The outcome `unclean`
-- says that some value needs cleaning.
-- Zones are whole quarter hours apart, so grouping by quarter hour first saves converting every row's time.
-- Inputs: quarters
select
    file_no,
    case
        when not wanted then 'left out'
        when clean_ids and {{clean_provider}} and plausible(first_at) >= 0 then 'event'
        else 'unclean'
    end as outcome,
    local_day(plausible(quarter * 900000000), {{day_zone}}) as day,
    sum(events) as row_count,
    coalesce(sum(low_ranks), 0) as low_ranks,
    sum(events) as events,
    0 as pairs_digest,
    sum(digest_high) * 4294967296 + sum(digest_low) as digest,
    list(distinct provider) filter (provider <> '')[:$max_providers + 1] as providers,
    sum(ranks) > 0 as ranked,
    min(first_at) as first_at,
    max(last_at) as last_at,
    list((provider, local_hour(plausible(first_at), {{day_zone}}), events, user_bits)) as hours
from quarters
group by all
order by file_no, day
