-- One row for each spelling of a match whose user, or whose item, a file's candidates hold at all.
-- Inputs: events, matches
with served as (
    select distinct user_id, day from events
)

select
    match_no - 1 as match,
    user_id in (select user_id from served) as has_user,
    item_id in (select item_id from events) as has_item,
    exists (from served where served.user_id = matches.user_id and matches.day - served.day between 0 and $lookback) as is_served
from matches
where has_user or has_item
