-- One row for each item on one day of the retrieved log.
select item_id, min(happened_at) as first_at
from events
group by item_id
