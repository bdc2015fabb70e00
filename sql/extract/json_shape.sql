-- The keys that occur anywhere in a JSON Lines file, and how many of its lines are objects.
-- json_group_structure holds all of its input in memory, so it gets one example of each shape.
with shapes as (
    select any_value(json) as example, count(*) as lines
    from (select try_cast(line as json) as json from file_lines)
    where json_type(json) = 'OBJECT'
    group by json_structure(json)
    order by lines desc
    limit 10000
)

select json_group_structure(example), sum(lines), (select count(*) from file_lines)
from shapes
