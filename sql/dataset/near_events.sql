-- What the matches need of a day of the retrieved log that is not being counted. Its items are read only once.
create or replace temp table near_events as
from events
semi join matches using (item_id);

create or replace temp table items_seen as
select item_id, min(happened_at) as first_at
from near_events
group by item_id;

create or replace temp table users_seen as
select user_id, min(happened_at) as first_at
from events
semi join matches using (user_id)
group by user_id;
