-- One row for each match and signal with a value over zero.
-- Inputs: dataset_matches, dataset_values
select day, user_id, item_id, signal, value::double as value
from dataset_values
semi join dataset_matches using (day, user_id, item_id)
where value > 0
