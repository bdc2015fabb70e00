-- The share of a sample's rows that have a value in one column.
-- Inputs: sample
select coalesce(avg((text_value(({{column}})::varchar, {{null_values}}) is not null)::integer), 0)
from sample
