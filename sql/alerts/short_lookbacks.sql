-- One row for each day, provider and short lookback.
-- Inputs: recall_curves
select day, provider, cutoff, covered
from recall_curves
where recommender = :recommender and curve = 'lookback' and cutoff in :cutoffs and day between :first and :last
