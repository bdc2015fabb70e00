-- One row for each provider in one day of a log, and one for the whole log.
with pairs as materialized (
    select user_id, item_id, provider, count(*) as events
    from events
    group by all
),

by_user as materialized (
    select user_id, provider, sum(events) as events, count(*) as pairs
    from pairs
    group by all
)

select
    $log as log,
    $day::date as day,
    '(all)' as provider,
    coalesce(sum(events), 0)::bigint as event_count,
    (select count(*) from (select distinct user_id, item_id from pairs)) as pairs,
    count(distinct user_id) as users,
    null::bigint as unmatched
from by_user
union all
select $log, $day::date, provider, sum(events)::bigint, sum(pairs)::bigint, count(*), null
from by_user
where $by_provider
group by provider
