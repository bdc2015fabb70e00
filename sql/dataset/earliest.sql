-- One row for each of the matches' users, or items, that the events hold.
-- Inputs: events, matches
select {{id}}, min(happened_at) as first_at
from events
semi join matches using ({{id}})
group by {{id}}
