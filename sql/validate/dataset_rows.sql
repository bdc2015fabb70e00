-- One row for each day of the dataset, with the number of its rows that are at fault. A fault blocks the whole day.
-- Inputs: recall_dataset
select
    day,
    count(*) - count(distinct (user_id, item_id)) as repeated_pairs,
    count(*) filter (user_id is null or item_id is null or matched_at is null or len(event_types) = 0) as missing_parts
from recall_dataset
group by day
