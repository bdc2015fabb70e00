-- One row for each day, signal and stage.
-- Inputs: recall_stages
select day, signal, stage, position, matches, seen, passed, candidates, hits
from recall_stages
where recommender = :recommender and day between :first and :last
