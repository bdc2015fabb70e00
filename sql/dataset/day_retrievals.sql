-- The retrievals of one day's matches: those just joined, and those of log days that have not changed since last time.
-- Inputs: earlier_retrievals, new_retrievals
select * exclude (request) from new_retrievals where request is null and list_contains($joined::date[], retrieved_on)
union all by name
from earlier_retrievals where list_contains($reused::date[], retrieved_on)
