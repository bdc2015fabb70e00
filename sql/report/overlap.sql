-- One row for each ordered pair of providers. It is kept for all matches only.
-- Inputs: recall_overlap
select provider, other_provider, cast(sum(shared) as bigint) as shared
from recall_overlap
where recommender = :recommender and :signal = '(all)' and day in :days
group by provider, other_provider
