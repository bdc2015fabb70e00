-- One row for each event of one day that a date's plain rows hold.
select user_id, item_id, happened_at, provider, rank, request, true as is_queried
from ({{items}}) as items
where {{is_of_the_day}}
