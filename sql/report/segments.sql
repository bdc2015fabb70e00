-- One row for each day, signal, provider and chosen segment of one dimension.
-- Inputs: recall_segments
select day, signal, provider, segment, covered, matches, ci_low, ci_high
from recall_segments
where recommender = :recommender and dimension = :dimension and signal in :signals and provider in :providers
    and segment in :segments and day between :first and :last
