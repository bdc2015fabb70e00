-- One row for each day of retrieval, signal and provider.
-- Inputs: recall_metrics
select recommender, day, signal, provider, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'forward' and stage = 'retrieved' and dimension = '(all)'
