-- One row for each known alias, with the id that its links lead to, or null if they lead to two or in a circle.
-- Inputs: known, links
with own as materialized (
    select distinct alias, id from links semi join known on known.id = links.alias where alias <> id
),

reached as materialized (
    with recursive paths as (from own union select paths.alias, own.id from paths join own on own.alias = paths.id)
    from paths
),

judged as (
    select alias, id, id not in (select alias from own) as is_end, id in (select id from reached where alias = id) as is_in_circle
    from reached
)

select alias, if(count_if(is_end) = 1 and not bool_or(is_in_circle), min(id) filter (is_end), null) as id
from judged
group by alias
