-- One row for one day of a whole log, and one for each of up to 62 providers in it.
-- Grouping pairs once, with their providers as a bit mask, takes a third of the time of counting distinct pairs.
with masks as materialized (
    select mask, count(*) as pairs
    from (
        select bit_or(1::bigint << list_position($providers::varchar[], provider)) as mask
        from events
        group by user_id, item_id
    )
    group by mask
),

by_user as materialized (
    select user_id, provider, count(*) as events
    from events
    group by all
)

select
    $log as log,
    $day::date as day,
    '(all)' as provider,
    coalesce(sum(events), 0)::bigint as event_count,
    (select coalesce(sum(pairs), 0)::bigint from masks) as pairs,
    count(distinct user_id) as users,
    null::bigint as unmatched
from by_user
union all
select
    $log,
    $day::date,
    provider,
    sum(events)::bigint,
    (select sum(pairs)::bigint from masks where (mask >> list_position($providers::varchar[], provider)) & 1 = 1),
    count(*),
    null
from by_user
where list_contains($providers::varchar[], provider)
group by provider
