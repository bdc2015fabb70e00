-- One row: the ids of the match with the most spellings, and how many of the matches' ids are aliases that stay themselves.
-- Inputs: item_aliases, matches, user_aliases
with sizes as (
    select 1 + coalesce(users.aliases, 0) as users, 1 + coalesce(items.aliases, 0) as items
    from matches
    left join (select id, count(*) as aliases from user_aliases group by id) as users on users.id = user_id
    left join (select id, count(*) as aliases from item_aliases group by id) as items on items.id = item_id
)

select
    coalesce(arg_max([users, items], users * items), [1, 1]),
    (select count(*) from user_aliases semi join matches on alias = user_id where id is null)
    + (select count(*) from item_aliases semi join matches on alias = item_id where id is null)
from sizes
