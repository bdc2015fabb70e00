-- One row for each day, signal, stage, provider and segment.
-- Inputs: estimates, sums
select
    day, signal, stage, provider, dimension, segment, covered_value, sums.value,
    estimates.value as recall, low as ci_low, high as ci_high
from sums
join estimates using (cell_no, stage, provider)
where place is null
