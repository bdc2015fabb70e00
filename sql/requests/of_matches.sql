-- One row for each opportunity of these matches.
-- Inputs: matches, opportunities
from (select distinct day, user_id, item_id, retrieved_on, request_no from opportunities)
join matches using (day, user_id, item_id)
