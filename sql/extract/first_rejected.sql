-- How many rows of a file are rejected, the number of the last, and the first of them.
-- Inputs: rejected
select count(*) over (), max(row_number) over (), row_number, problem, column_name, value
from rejected
order by row_number
limit 1
