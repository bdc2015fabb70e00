-- One row for each of some events of a day, as a task hands them to Spark. DuckDB runs it.
-- Inputs: events
select $day::date as day, user_id, item_id, happened_at, provider, rank, request
from events
