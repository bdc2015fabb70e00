-- The touches of one day's matches: those just joined, and those of log days that have not changed since last time.
from new_touches where day = $day and list_contains($joined::date[], retrieved_on)
union all by name
from earlier_touches where list_contains($reused::date[], retrieved_on)
