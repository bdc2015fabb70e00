-- One row for one day of a whole log, even an empty one, and one for each provider in it.
select
    $log as log,
    $day::date as day,
    unnest($provider::varchar[]) as provider,
    unnest($event_count::bigint[]) as event_count,
    unnest($pairs::bigint[]) as pairs,
    unnest($users::bigint[]) as users,
    null::bigint as unmatched,
    unnest($items::bigint[]) as items,
    unnest($deepest_rank::integer[]) as deepest_rank
