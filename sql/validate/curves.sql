-- One row for each row of recall_curves, beside the next point of its curve or, at the end, the provider's recall.
-- Inputs: recall_curves, recall_daily
select
    day,
    curves.covered,
    coalesce(lead(curves.covered) over (partition by day, curve, provider order by cutoff), whole.covered) as ceiling
from recall_curves as curves
join (from recall_daily where signal = '(all)') as whole using (day, provider)
