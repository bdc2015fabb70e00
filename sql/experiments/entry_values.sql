-- One row for each assigned user and dimension that has a value in the snapshots of the day when the user entered.
-- Of several values it takes the least, as a match does.
-- Inputs: assigned, in_force, snapshots
select user_no, dimension, min(attributes[dimension]) as value
from snapshots
join (from assigned join in_force on in_force.day = entered_on) as entrants using (snapshot_no, user_id)
cross join (select unnest($dimensions::varchar[]) as dimension)
group by all
