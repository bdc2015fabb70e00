-- One row for each day, signal, stage and reason.
-- Inputs: recall_drops
select day, signal, stage, reason, lost, sole, dropped
from recall_drops
where recommender = :recommender and day between :first and :last
