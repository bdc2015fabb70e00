-- One row for each ordered pair of providers.
-- Inputs: recall_overlap
select provider, other_provider, cast(sum(shared) as bigint) as shared
from recall_overlap
where recommender = :recommender and day between :first and :last
group by provider, other_provider
