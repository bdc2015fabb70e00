-- One row for each assignment to an experiment. It is stray if variants are planned, and it names none of them.
-- Inputs: assignments
-- The copy of a file that has expired may still spell 1 as 1.0.
select
    user_id,
    happened_at,
    day,
    canonical_name(attributes['variant']) as arm,
    len($planned::varchar[]) > 0 and not list_contains($planned::varchar[], arm) as is_stray
from assignments
where canonical_name(attributes['experiment']) = $experiment and arm is not null
