-- `user` if no user of one relevant log's matches on a day occurs in the retrieved log, and `item` likewise.
-- Inputs: matches, retrievals
with ids as (
    select unnest(['user', 'item']) as found, unnest([user_id, item_id]) as id
    from matches
    where day = $day and list_contains(event_types, $log)
),

seen as (
    select found, coalesce(user_id, item_id) as id, true as is_seen
    from retrievals
    where day = $day and stage = 'retrieved' and found in ('user', 'item')
)

select found
from ids
left join seen using (found, id)
group by found
having count(is_seen) = 0
order by found desc
