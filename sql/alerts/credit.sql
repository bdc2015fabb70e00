-- One row for each day and provider.
-- Inputs: recall_providers
select day, provider, shapley, sole
from recall_providers
where recommender = :recommender and signal = :signal and day between :first and :last
