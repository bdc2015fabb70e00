-- One row for each variant, the earliest first, and one with no name for all the stray ones.
-- Its input has the rows of `assignments.sql`.
-- Inputs: assignments
select
    if(is_stray, null, arm) as variant,
    list(distinct day) as days,
    count(distinct user_id) as users,
    count(distinct arm) as name_count,
    min(distinct arm, 5) as names
from assignments
group by variant
order by variant is not null, min(day), variant
limit $limit
