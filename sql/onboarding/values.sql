-- Some of the distinct values of one column of a file, as text.
-- Inputs: sample
select distinct value
from (select clean_text(({{column}})::varchar) as value from sample)
where value is not null
order by hash(value)
limit 2000
