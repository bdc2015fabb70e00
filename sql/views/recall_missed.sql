-- One row for each match that no provider covers.
-- Inputs: recall_dataset
select recommender, day, user_id, item_id, matched_at, miss_reason, item_title, item_age_days, attributes, signals
from recall_dataset
where miss_reason is not null
