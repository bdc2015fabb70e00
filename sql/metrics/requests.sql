-- One row for each day, signal and provider. `users` is as in `metrics.sql`.
-- Inputs: population, request_covers, request_days, series
with by_user as materialized (
    select day, signal, provider, user_no, count(*) as n, count(*) filter (covers) as c
    from request_covers
    join population using (day, match_no, user_no)
    group by all
),

sizes as (
    select day, signal, series.provider, coalesce(whole.n, 0) as n, coalesce(part.c, 0) as c, count(whole.n) as users
    from series
    semi join request_days using (day)
    left join (select day, signal, user_no, n from by_user where provider = '(all)') as whole using (day, signal)
    left join by_user as part using (day, signal, provider, user_no)
    where stage = 'retrieved'
    group by all
)

select
    day,
    signal,
    provider,
    sum(c * users)::bigint as covered,
    sum(n * users)::bigint as opportunities,
    list_sort(list({'matches': n, 'covered': c, 'users': users})) as users
from sizes
group by all
