-- One row for one day of a whole log, even an empty one, and one for each provider in it.
-- Inputs: new_volumes
select
    $log as log,
    $day::date as day,
    provider,
    coalesce(sum(event_count), 0)::bigint as event_count,
    coalesce(sum(pairs), 0)::bigint as pairs,
    coalesce(sum(users), 0)::bigint as users,
    null::bigint as unmatched,
    coalesce(sum(items), 0)::bigint as items,
    max(deepest_rank)::integer as deepest_rank
from (from new_volumes where day = $day union all by name select '(all)' as provider)
group by provider
