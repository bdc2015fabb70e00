-- One row for each day and watched series of one dimension, in its largest segments that have ever been large enough.
-- Inputs: recall_metrics
with watched as (
    select segment
    from recall_metrics
    where recommender = :recommender and direction = 'backward' and dimension = :dimension and stage = 'retrieved'
        and signal = '(all)' and provider = '(all)'
    group by segment
    having max(matches) >= :least
    order by sum(matches) desc, segment
    limit :most
)

select day, signal, stage, provider, dimension, segment, covered, matches, ci_low, ci_high
from recall_metrics
where recommender = :recommender and direction = 'backward' and dimension = :dimension and signal in :signals
    and segment in (select segment from watched) and day between :first and :last
