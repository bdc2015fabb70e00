-- One row for each day and user of an experiment with any delivery since they entered.
-- Inputs: assigned, deliveries
select user_no, day - $start::date as day_no, sum(pairs)::double as pairs
from deliveries
join assigned using (user_id)
where variant is not null and first_at >= entered_at
group by all
