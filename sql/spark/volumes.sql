-- One row for each day of a whole log, and one for each provider in it.
-- The events are shuffled once, by user, which settles both distinct pairs and distinct users.
-- Inputs: events
with by_item as (
    select day, user_id, item_id, counted_for, count(*) as events
    from (select /*+ repartition(day, user_id) */ day, user_id, item_id, provider from events) as shuffled
    lateral view stack(2, '(all)', provider) providers as counted_for
    where counted_for is not null
    group by all
),

by_user as (
    select day, counted_for, sum(events) as events, count(*) as pairs
    from by_item
    group by day, counted_for, user_id
)

select day, counted_for as provider, sum(events) as event_count, sum(pairs) as pairs, count(*) as users
from by_user
group by day, counted_for
