-- One row for each of a dimension's largest segments that has ever been large enough to watch.
-- Inputs: recall_metrics
select segment
from recall_metrics
where recommender = :recommender and direction = 'backward' and dimension = :dimension and stage = 'retrieved'
    and signal = '(all)' and provider = '(all)'
group by segment
having max(matches) >= :least
order by sum(matches) desc, segment
limit :most
