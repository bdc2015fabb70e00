-- A match whose pair has none of these relevant events, if there is one.
-- Inputs: matches, relevant
select 1
from matches
anti join relevant using (user_id, item_id)
limit 1
