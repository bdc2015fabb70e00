-- One row for each match in a range, the latest days first.
select day, user_id, item_id, miss_reason, item_title, item_age_days, attributes
from recall_dataset
where recommender = :recommender and day between :first and :last
    and (:signal = '(all)' or cast(signals -> :signal_key as text) = 'true')
order by day desc, user_id desc, item_id desc
limit :limit
