-- One row for each user and each item of a day's matches that one day of the retrieved log holds at all.
-- Inputs: items_seen, matches, users_seen
select $stage as stage, day, $day as retrieved_on, 'user' as found, user_id, null as item_id, first_at
from (select distinct day, user_id from matches)
join users_seen using (user_id)
union all
select $stage, day, $day, 'item', null, item_id, first_at
from (select distinct day, item_id from matches)
join items_seen using (item_id)
