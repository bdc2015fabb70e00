-- One row for each day whose dataset and overall recall are both staged. A fault blocks the whole day.
-- Inputs: dataset_days, recall_dataset, recall_metrics
select
    day,
    matches,
    covered,
    (select count(*) from recall_dataset where recall_dataset.day = recall_metrics.day) as row_count,
    (select count(*) from recall_dataset where recall_dataset.day = recall_metrics.day and len(providers) > 0) as covered_rows
from recall_metrics
semi join dataset_days using (day)
where signal = '(all)' and stage = 'retrieved' and provider = '(all)' and dimension = '(all)'
