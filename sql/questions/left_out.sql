-- How many rows of a file its log's `where` leaves out.
-- Inputs: parsed
select count(*)
from parsed
where outcome = 'left out' and starts_row
