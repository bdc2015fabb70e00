-- A day's retrievals at stage retrieved, and one more row for each match that no provider covers, with the reason.
-- Inputs: day_retrievals, matches
with retrievals as materialized (from day_retrievals),

users_seen as (
    select user_id, min(first_at) as user_first_at from retrievals where found = 'user' group by user_id
),

items_seen as (
    select item_id, min(first_at) as item_first_at from retrievals where found = 'item' group by item_id
),

pairs as (
    select user_id, item_id, bool_or(covers) as covered, bool_or(retrieved_on = day) as retrieved_that_day
    from retrievals
    where found = 'pair'
    group by user_id, item_id
)

from retrievals
union all by name
select 'retrieved' as stage, day, 'miss' as found, user_id, item_id, case
    when is_before(user_first_at, matched_at, {{lead}}) is not true then 'user_not_served'
    when is_before(item_first_at, matched_at, {{lead}}) is not true then 'item_not_in_pool'
    when retrieved_that_day then 'retrieved_too_late'
    else 'not_matched'
end as miss_reason
from matches
left join users_seen using (user_id)
left join items_seen using (item_id)
left join pairs using (user_id, item_id)
where covered is not true
