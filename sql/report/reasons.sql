-- One row for each signal and reason.
-- Inputs: recall_misses
select signal, reason, cast(sum(missed) as bigint) as missed
from recall_misses
where recommender = :recommender and dimension = '(all)' and day between :first and :last
group by signal, reason
