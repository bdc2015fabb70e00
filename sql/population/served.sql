-- The matches whose user was served.
-- Inputs: matches, retrievals
from matches
anti join (from retrievals where miss_reason = 'user_not_served') as unserved using (day, user_id, item_id)
