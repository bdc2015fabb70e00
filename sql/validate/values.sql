-- One row for each day and signal that has values, with the events of its matches whose value is no number.
-- Inputs: match_values, matches, valued, wanted_retrieved
select day, signal, coalesce(sum(not_numbers), 0)::bigint as not_numbers
from valued
semi join wanted_retrieved using (day, signal)
left join (from match_values semi join matches using (day, user_id, item_id)) using (day, signal)
group by all
order by all
