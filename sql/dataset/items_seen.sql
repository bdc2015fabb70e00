-- One row for each wanted item on one day of the retrieved log.
select item_id, min(happened_at) as first_at
from events
where {{wanted}}
group by item_id
