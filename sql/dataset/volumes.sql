-- For a share of one day's users: one row for the whole log, and one for each of up to 62 providers in it.
-- Grouping pairs once, with their providers as a bit mask, takes a third of the time of counting distinct pairs.
with by_user as materialized (
    select user_id, provider, count(*) as events
    from events
    where {{share}}
    group by all
),

users as materialized (
    select user_id, (row_number() over ())::integer as user_no from (select distinct user_id from by_user)
),

masks as materialized (
    select mask, count(*) as pairs
    from (
        select bit_or(1::bigint << list_position($providers::varchar[], provider)) as mask
        from events
        join users using (user_id)
        group by user_no, {{item}}
    )
    group by mask
)

select
    $day::date as day,
    '(all)' as provider,
    sum(events) as event_count,
    (select sum(pairs) from masks) as pairs,
    count(distinct user_id) as users
from by_user
having $whole
union all
select
    $day::date,
    provider,
    sum(events),
    (select sum(pairs) from masks where (mask >> list_position($providers::varchar[], provider)) & 1 = 1),
    count(*)
from by_user
where list_contains($providers::varchar[], provider)
group by provider
