-- What Spark needs of the matches. DuckDB runs it.
-- Inputs: matches
select day, user_id, item_id, matched_at
from matches
