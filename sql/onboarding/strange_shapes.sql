-- The commonest shape that 20 or more of the matches' users, or items, have and none in the retrieved log does, if most
-- of another shape are there.
-- Inputs: matches, retrievals
with shapes as (
    select
        regexp_replace({{id}}, '[0-9a-fA-F-]{8,}|[0-9]+', '#', 'g') as shape,
        count(*) as ids,
        count(*) filter ({{id}} in (select {{id}} from retrievals where found = $found)) as known
    from (select distinct {{id}} from matches)
    group by shape
)

select shape, ids
from shapes
where ids >= 20 and known = 0 and exists (from shapes where ids >= 20 and 2 * known > ids)
order by ids desc, shape
limit 1
