-- One row for each match whose user had anything retrieved before it, within a lookback.
-- Inputs: numbered, retrievals
select distinct match_no - 1 as match
from numbered
join (select day, retrieved_on, user_id, first_at from retrievals where found = 'user') using (day, user_id)
where day - retrieved_on <= $lookback and is_before(first_at, matched_at, $lead)
