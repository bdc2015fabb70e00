-- One row for each day, relevant log and role, `user` or `item`, if no such id of its matches is in the retrieved log.
-- Inputs: checked_matches, retrievals
with users as (select day, user_id from retrievals where stage = 'retrieved' and found = 'user'),

items as (select day, item_id from retrievals where stage = 'retrieved' and found = 'item'),

own as (select day, unnest(event_types) as log, user_id, item_id from checked_matches)

select day, log, unnest(['user', 'item']) as id_role from (select distinct day, log from own)
except
select day, log, 'user' from own semi join users using (day, user_id)
except
select day, log, 'item' from own semi join items using (day, item_id)
