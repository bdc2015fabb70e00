-- One row for each point of a curve, which is kept for all matches only.
-- A provider that is absent on a day covered nothing on it.
-- Inputs: recall_curves
with sums as (
    select curve, provider, cutoff, cast(sum(covered) as bigint) as covered, cast(sum(matches) as bigint) as matches
    from recall_curves
    where recommender = :recommender and :signal = '(all)' and day in :days
    group by curve, provider, cutoff
)

select curve, provider, cutoff, covered, max(matches) over (partition by curve, cutoff) as matches
from sums
