-- One row for each event of one day in a file that has no copy and needs cleaning.
insert into parsed_events
select user_id, item_id, happened_at, provider, rank
from ({{parsed}})
where outcome = 'event' and happened_at between {{first_at}} and {{last_at}}
