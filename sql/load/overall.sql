-- One row for each staged unit of recall, with its overall counts.
-- Inputs: recall_metrics
select day, direction, stage, signal, covered, matches
from recall_metrics
where provider = '(all)' and dimension = '(all)'
