-- One row: how many of a day's matches one stage's log knows in part or whole, and when.
-- Inputs: matches, retrievals
with pairs as (
    select user_id, item_id, min(first_at) as first_at, bool_or(covers) as covers
    from retrievals
    where found = 'pair'
    group by all
)

select
    count(*) as matches,
    count(*) filter (user_id in (select user_id from retrievals where found = 'user')) as "user",
    count(*) filter (item_id in (select item_id from retrievals where found = 'item')) as item,
    count(first_at) as pair,
    count(*) filter (covers) as "before",
    count(*) filter (covers and matched_at - first_at <= 3600e6) as within_the_hour,
    count(*) filter ((user_id, item_id) in (select (user_id, item_id) from retrievals where miss_reason = 'user_not_served')) as unserved,
    count(*) filter (not covers and first_at = matched_at) as tied,
    median(first_at - matched_at) filter (not covers) / 3600e6 as hours_late
from matches
left join pairs using (user_id, item_id)
