-- One row for each user assigned to an experiment. One who is seen in two variants has no variant.
-- Inputs: assignments
select
    user_id,
    (row_number() over () - 1)::integer as user_no,
    min(happened_at) as entered_at,
    min(day) as entered_on,
    if(min(attributes['variant']) = max(attributes['variant']), min(attributes['variant']), null) as variant
from assignments
where attributes['experiment'] = $experiment and attributes['variant'] is not null
group by user_id
