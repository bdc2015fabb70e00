-- One row for each match of a day, from the warehouse. What is not needed is not sent.
-- Inputs: recall_dataset
select
    user_id,
    case when :with_items then item_id end as item_id,
    cast(providers as text) as providers,
    attributed_to,
    case when :with_attributes then cast(attributes as text) end as attributes,
    case when :with_signals then cast(signals as text) end as signals,
    item_age_days,
    case when miss_reason = 'user_not_served' then 1 else 0 end as is_unserved
from recall_dataset
where recommender = :recommender and day = :day
