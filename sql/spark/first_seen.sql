-- One row for each user and each item of a day's matches that a day of the retrieved log holds at all.
-- Inputs: events, matches
with seen as (
    select day as retrieved_on, found, id, min(happened_at) as first_at
    from events
    lateral view stack(2, 'user', user_id, 'item', item_id) ids as found, id
    group by all
),

wanted as (
    select distinct day, found, id
    from matches
    lateral view stack(2, 'user', user_id, 'item', item_id) ids as found, id
)

select
    $stage as stage,
    day,
    retrieved_on,
    found,
    if(found = 'user', id, null) as user_id,
    if(found = 'item', id, null) as item_id,
    first_at
from seen
join wanted using (found, id)
