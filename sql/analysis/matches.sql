-- One row for each match of some days, the latest days first.
-- Inputs: recall_dataset
select day, user_id, item_id, miss_reason, item_title, item_age_days, cast(attributes as text) as attributes
from recall_dataset
where recommender = :recommender and day in :days
    and (:signal = '(all)' or exists (
        -- JSON's true is spelt 1 by SQLite.
        select 1 from json_each(json(signals)) where key = :signal and cast(value as text) in ('true', '1')
    ))
order by day desc, user_id desc, item_id desc
limit :limit
