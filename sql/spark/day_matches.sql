-- One row for each pair of the matches that look back on a day. DuckDB runs it.
-- Inputs: matches
select distinct user_id, item_id
from matches
where day - $day::date between 0 and $lookback
