-- One row for each day of a whole log, and one for each provider in it.
-- The events are read once and shuffled by user, which settles distinct pairs. Each pair then counts under both its ids.
-- Inputs: events
with by_pair as (
    select day, user_id, item_id, counted_for, count(*) as events, max(rank) as deepest_rank
    from (select /*+ repartition(day, user_id) */ day, user_id, item_id, provider, rank from events) as shuffled
    lateral view stack(2, '(all)', provider) providers as counted_for
    where counted_for is not null
    group by all
),

by_id as (
    select day, counted_for, is_user, sum(events) as events, count(*) as pairs, max(deepest_rank) as deepest_rank
    from by_pair
    lateral view stack(2, true, user_id, false, item_id) ids as is_user, id
    group by day, counted_for, is_user, id
)

select
    day,
    counted_for as provider,
    sum(events) filter (where is_user) as event_count,
    sum(pairs) filter (where is_user) as pairs,
    count_if(is_user) as users,
    count_if(not is_user) as items,
    max(deepest_rank) as deepest_rank
from by_id
group by day, counted_for
