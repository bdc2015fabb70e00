-- One row for each candidate of a file that is recent enough for some match of the range.
-- Inputs: parsed
select day, user_id, item_id, happened_at, provider, rank
from parsed
where outcome = 'event' and day between $first and $last
