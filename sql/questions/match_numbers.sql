-- One row for each match, in order, with the numbers of its user and its day.
-- Inputs: numbered
select user_no - 1 as user, day - date '1970-01-01' as day
from numbered
order by match_no
