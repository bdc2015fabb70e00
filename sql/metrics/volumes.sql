-- One row for each day, log and provider. A provider of the day that logged nothing on it has zeros.
-- Inputs: due_volumes, volume_providers
from due_volumes
union all by name
select 'retrieved' as log, day, provider, 0 as event_count, 0 as pairs, 0 as users, 0 as items
from volume_providers
anti join (from due_volumes where log = 'retrieved') as logged using (day, provider)
