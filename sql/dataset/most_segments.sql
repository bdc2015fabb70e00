-- For one day's matches: the dimension with the most values, and how many. Each value would get rows of its own, and so
-- would each name in attributed_to, whose dimension here is null.
-- Inputs: matches
from (
    select dimension, count(distinct left(attributes[dimension], 250)) as segments
    from matches, (select unnest($dimensions::varchar[]) as dimension)
    group by dimension
    union all
    select null, count(distinct attributed_to) from matches
)
order by segments desc, dimension
limit 1
