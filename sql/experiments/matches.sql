-- One row for each match that belongs to an experiment, and for each that its users made before they entered.
-- Links that came after its day may have given it another user than its own.
-- Inputs: assigned, matches
select
    (row_number() over () - 1)::integer as match_no,
    day,
    own_user_id as user_id,
    item_id,
    user_no,
    entered_at,
    matched_at < entered_at as is_before_entry
from matches
join assigned using (user_id)
where variant is not null and (matched_at < entered_at or day >= $start)
