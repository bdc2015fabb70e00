-- How many rows have ids that occur in another table, and how many rows there are.
select (select count(*) from {{rows}} semi join {{known}} using ({{ids}})), count(*)
from {{rows}}
