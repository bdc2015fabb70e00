-- One row for each pair of the matches, to be sent to the database. DuckDB runs it.
-- Inputs: matches
select distinct user_id, item_id
from matches
order by item_id, user_id
