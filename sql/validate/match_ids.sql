-- One row for each user and each item of a day's matches, or of those that one relevant log has, in every spelling.
-- Inputs: checked_matches, spellings
select distinct
    unnest(['user', 'item']),
    unnest([coalesce(spellings.user_id, own.user_id), coalesce(spellings.item_id, own.item_id)])
from checked_matches as own
left join spellings on (spellings.day, match_user_id, match_item_id) = (own.day, own.user_id, own.item_id)
where own.day = $day and ($log::varchar is null or list_contains(event_types, $log))
