-- The rows of recall_metrics, back from pandas, which has no date type and no types at all for an empty frame.
-- Inputs: computed
select
    day::date as day,
    columns(['direction', 'signal', 'stage', 'provider', 'dimension', 'segment'])::varchar,
    covered,
    matches,
    recall,
    ci_low,
    ci_high
from computed
