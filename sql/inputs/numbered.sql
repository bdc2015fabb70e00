-- One row for each match, with numbers for it and its user, which group quickly.
-- Inputs: matches
select *, (row_number() over ())::integer as match_no, (dense_rank() over (order by user_id))::integer as user_no
from matches
