-- Each row, under the ids that its own lead to.
-- Inputs: item_aliases, logged, user_aliases
select logged.* replace (coalesce(user_aliases.id, user_id) as user_id, coalesce(item_aliases.id, item_id) as item_id)
from logged
left join user_aliases on user_aliases.alias = user_id
left join item_aliases on item_aliases.alias = item_id
