-- One row for each match whose user, or whose item, a file's candidates hold at all.
-- Inputs: events, matches
select
    match_no - 1 as match,
    user_id in (select user_id from events) as has_user,
    item_id in (select item_id from events) as has_item
from matches
where has_user or has_item
