-- One row for each match, with numbers for it and its user, which group quickly.
-- Inputs: matches
with users as (
    select user_id, (row_number() over (order by user_id))::integer as user_no from (select distinct user_id from matches)
)

select matches.*, (row_number() over ())::integer as match_no, user_no
from matches
join users using (user_id)
