-- One row for each assigned user, in order, with the number of the user's arm, or -1 for one who is in two.
-- Inputs: assigned
select coalesce(list_position($arms::varchar[], variant), 0) - 1 as arm, entered_on - $start::date as entry_day_no
from assigned
order by user_no
