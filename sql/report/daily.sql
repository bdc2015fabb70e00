-- One row for each day, direction, signal and provider at stage retrieved, unsegmented.
-- Inputs: recall_metrics
select day, direction, signal, provider, covered, matches, ci_low, ci_high
from recall_metrics
where recommender = :recommender and direction in ('backward', 'forward') and dimension = '(all)' and stage = 'retrieved'
    and day between :first and :last
