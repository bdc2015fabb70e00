-- One row for each event that was copied into the workspace.
select user_id, item_id, happened_at, provider, rank
from {{copies}}
