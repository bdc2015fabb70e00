-- What Spark needs of the matches. DuckDB runs it.
select day, user_id, item_id, matched_at
from matches
