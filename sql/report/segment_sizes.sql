-- One row for each segment, the largest first.
-- Inputs: recall_segments
select dimension, segment, cast(sum(matches) as bigint) as matches
from recall_segments
where recommender = :recommender and signal = '(all)' and provider = '(all)' and day between :first and :last
group by dimension, segment
order by matches desc, dimension, segment
limit :limit
