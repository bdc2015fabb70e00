-- One row for each user assigned to an experiment. One who is seen in two variants has no variant.
-- Inputs: assignments
-- The copy of a file that has expired may still spell 1 as 1.0.
select
    user_id,
    (row_number() over () - 1)::integer as user_no,
    min(happened_at) as entered_at,
    min(day) as entered_on,
    if(min(arm) = max(arm), min(arm), null) as variant
from (select *, canonical_name(attributes['variant']) as arm from assignments)
where canonical_name(attributes['experiment']) = $experiment and arm is not null
group by user_id
