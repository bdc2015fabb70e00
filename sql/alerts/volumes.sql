-- One row for each day, log and provider.
-- Inputs: recall_volumes
select day, log, provider, event_count
from recall_volumes
where recommender = :recommender and day between :first and :last
