-- One row for each spelling of each match that a pair of ids led to, with that match's own ids.
-- Inputs: spellings
select distinct user_id, item_id, day, match_user_id, match_item_id
from spellings
semi join (from spellings where user_id = $user and item_id = $item) as own using (day, match_user_id, match_item_id)
order by all
