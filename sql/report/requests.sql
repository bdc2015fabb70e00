-- One row for each provider, with a cutoff of 0 for all ranks, and one for each point of its curve, which is kept for all matches only.
-- A provider that is absent on a day covered nothing on it.
-- Inputs: recall_request_curves, recall_requests
with sums as (
    select provider, 0 as cutoff, sum(covered) as covered, sum(opportunities) as opportunities
    from recall_requests
    where recommender = :recommender and signal = :signal and day in :days
    group by provider
    union all
    select provider, cutoff, sum(covered), sum(opportunities)
    from recall_request_curves
    where recommender = :recommender and :signal = '(all)' and day in :days
    group by provider, cutoff
)

select
    provider,
    cutoff,
    cast(covered as bigint) as covered,
    cast(max(opportunities) over (partition by cutoff) as bigint) as opportunities
from sums
order by cutoff, covered desc, provider
