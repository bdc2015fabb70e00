-- One row for each user and each item of a day's matches, or of those that one relevant log has.
-- Inputs: matches
select distinct unnest(['user', 'item']), unnest([user_id, item_id])
from matches
where day = $day and ($log::varchar is null or list_contains(event_types, $log))
