-- One row for each user and each item of a day's matches that one day of the retrieved log holds at all.
-- Items are numbered first: most rows have a matched item, and numbers group twice as quickly as text.
insert into new_touches by name
with users_seen as (
    select user_id, min(happened_at) as first_at
    from events
    semi join matches using (user_id)
    group by user_id
),

items as materialized (
    select item_id, (row_number() over ())::integer as item_no from (select distinct item_id from matches)
),

items_seen as (
    select item_no, min(happened_at) as first_at
    from events
    join items using (item_id)
    group by item_no
)

select $stage as stage, day, $retrieved_on as retrieved_on, 'user' as found, user_id, null as item_id, first_at
from (select distinct day, user_id from matches)
join users_seen using (user_id)
union all
select $stage, day, $retrieved_on, 'item', null, item_id, first_at
from (select distinct day, item_id from matches)
join items using (item_id)
join items_seen using (item_no)
