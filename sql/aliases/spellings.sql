-- One row for each match and each pair of ids that leads to it, its own included.
-- Inputs: item_aliases, matches, user_aliases
select day, users.alias as user_id, items.alias as item_id, matched_at, users.id as match_user_id, items.id as match_item_id
from matches
join (from user_aliases union all select distinct user_id, user_id from matches) as users on users.id = matches.user_id
join (from item_aliases union all select distinct item_id, item_id from matches) as items on items.id = matches.item_id
