-- One row for each variant, and one with no name for the users seen in two.
-- Inputs: assigned
select variant, count(*) as users
from assigned
group by variant
order by variant
limit $limit
