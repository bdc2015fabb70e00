-- One row for each day and log.
-- Inputs: recall_volumes
select day, log, pairs, users
from recall_volumes
where recommender = :recommender and provider = '(all)' and day between :first and :last
