-- One row for each match of some days that has a value.
-- Inputs: recall_match_values
select day, user_id, item_id, value
from recall_match_values
where recommender = :recommender and signal = :signal and day in :days
