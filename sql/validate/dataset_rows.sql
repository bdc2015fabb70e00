-- One row for each row of the dataset. A fault blocks the whole day.
-- Inputs: recall_dataset
select
    day,
    user_id,
    item_id,
    (user_id is null)::int + (item_id is null)::int + (matched_at is null)::int + (len(event_types) = 0)::int as missing_parts
from recall_dataset
