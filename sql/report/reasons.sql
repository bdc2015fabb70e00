-- One row for each segment, (all) included, and reason, the commonest first.
-- Inputs: recall_misses
select dimension, segment, reason, cast(sum(missed) as bigint) as missed
from recall_misses
where recommender = :recommender and signal = :signal and day in :days
group by dimension, segment, reason
order by missed desc, reason
