-- One row for each unit of recall that is held, the latest first.
-- Inputs: recall_held
select day, direction, stage, signal, status, reason
from recall_held
where recommender = :recommender and day between :first and :last
order by day desc
