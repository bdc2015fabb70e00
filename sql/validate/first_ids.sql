-- The users and items in a provider's first events on one day of a log, or in any provider's. Every engine runs it.
-- Inputs: events
select coalesce(provider, '') as provider, user_id, item_id
from events
where $only = '' or provider = $only
limit $most
