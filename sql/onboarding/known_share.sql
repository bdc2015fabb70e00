-- How many rows have ids that occur in another table, and how many rows there are.
-- Inputs: known, own
select (select count(*) from own semi join known using ({{ids}})), count(*)
from own
