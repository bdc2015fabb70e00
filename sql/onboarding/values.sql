-- Some of the distinct values of one column of a file, as text.
-- Inputs: sample
select distinct value
from (select text_value(({{column}})::varchar, {{null_values}}) as value from sample)
where value is not null
order by hash(value)
limit 2000
