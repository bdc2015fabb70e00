-- One row for each user assigned to an experiment. One who is seen in two variants has no variant.
-- Its input has the rows of `assignments.sql`.
-- Inputs: assignments
select
    user_id,
    (row_number() over () - 1)::integer as user_no,
    min(happened_at) as entered_at,
    min(day) as entered_on,
    if(min(arm) = max(arm), min(arm), null) as variant
from assignments
where not is_stray and day >= $first_day and happened_at >= $first_at
group by user_id
