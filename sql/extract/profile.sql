-- One row for each file, day and outcome of its rows, and apart for those that stay where they are.
-- It takes sums by provider and quarter hour: zones are whole quarter hours apart, so no row's own time is converted.
-- Inputs: quarters
select
    file_no,
    outcome,
    day,
    stays,
    sum(row_count) as row_count,
    sum(low_ranks) as low_ranks,
    sum(events) as events,
    sum(pairs_digest) as pairs_digest,
    sum(digest) as digest,
    list(distinct provider) filter (provider is not null)[:$max_providers + 1] as providers,
    sum(ranks) > 0 as ranked,
    min(first_at) as first_at,
    max(last_at) as last_at,
    list((coalesce(provider, ''), local_hour(plausible(first_at), {{day_zone}}), events, user_bits))
        filter (outcome = 'event') as hours
from quarters
group by all
order by file_no, day, stays desc
