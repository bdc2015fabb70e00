-- One row for each assigned user who has a band of activity on the day of entry.
-- Inputs: assigned, bands
select user_no, 'user_activity' as dimension, band as value
from assigned
join bands on bands.user_id = assigned.user_id and bands.day = entered_on
