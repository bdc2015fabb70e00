-- One row for each day that has backward recall for a signal.
-- Inputs: recall_daily
select day
from recall_daily
where recommender = :recommender and signal = :signal and provider = '(all)'
order by day
