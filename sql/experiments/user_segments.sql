-- One row for each segment of a dimension, with its users. Segments are spelt as in `inputs/segmented.sql`.
-- Inputs: assigned, entry_values
select coalesce(unmarked(left(value, 250)), '(unknown)') as segment, list(user_no) as users
from assigned
left join (from entry_values where dimension = $dimension) as own using (user_no)
where variant is not null
group by all
order by segment
limit $limit
