-- One row for each stored match that is the same pair as another of its day, once their ids are respelt.
-- Inputs: matches
select day::varchar, user_id, item_id
from (select distinct day, user_id, item_id from matches)
qualify count(*) over (
    partition by day, respelt(user_id, {{user_id_pattern}}), respelt(item_id, {{item_id_pattern}})
) > 1
