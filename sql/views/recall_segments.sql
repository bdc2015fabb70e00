-- One row for each day, signal, provider and segment.
-- Inputs: recall_metrics
select recommender, day, signal, provider, dimension, segment, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'backward' and stage = 'retrieved' and dimension <> '(all)'
