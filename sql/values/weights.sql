-- One row for each numbered match, in order.
-- Inputs: match_values, numbered
select coalesce(value, 0)::double as weight
from numbered
left join match_values using (day, user_id, item_id)
order by match_no
