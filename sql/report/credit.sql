-- One row for each day, signal and provider.
-- Inputs: recall_providers
select day, signal, provider, covered, covered_organic, sole, shapley, attributed
from recall_providers
where recommender = :recommender and day between :first and :last
