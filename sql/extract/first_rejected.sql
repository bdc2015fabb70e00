-- How many rows of a file are rejected, and the first of them.
select count(*) over (), row_number, problem, value
from rejected
order by row_number
limit 1
