-- One row for each day that has matches: how many of them have a user, and an item, in that day of the retrieved log.
-- Inputs: checked_matches, retrievals
with seen as (from retrievals where stage = 'retrieved' and retrieved_on = day)

select day, count(*) as matches, count(users.user_id) as with_known_user, count(items.item_id) as with_known_item
from checked_matches
left join (select distinct day, user_id from seen where found = 'user') as users using (day, user_id)
left join (select distinct day, item_id from seen where found = 'item') as items using (day, item_id)
group by day
