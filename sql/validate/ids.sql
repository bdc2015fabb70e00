-- One row for each day: whether its matches' ids occur in the retrieved log, how many only tie, and who has the most.
-- Inputs: checked_matches, days_with_known_ids, retrievals, wanted
with sizes as (
    select day, sum(own) as matches, max(own) as most_of_a_user
    from (select day, count(*) as own from checked_matches group by day, user_id)
    group by day
),

first_seen as (
    select day, count(*) filter (found = 'user') as users_found, count(*) filter (found = 'item') as items_found
    from retrievals
    where stage = 'retrieved'
    group by day
),

timings as (
    select day, count_if(tied) as tied
    from (
        select day, bool_or(first_at = matched_at) and not bool_or(covers) as tied
        from retrievals
        join checked_matches using (day, user_id, item_id)
        where stage = 'retrieved' and found = 'pair'
        group by day, user_id, item_id
    )
    group by day
)

select
    day,
    'backward' as unit_kind,
    stage as unit_stage,
    signal as unit_signal,
    matches,
    -- Fewer matches than 100 can all be strangers by chance.
    if(matches >= 100, coalesce(users_found, 0), null)::double as users_found,
    if(matches >= 100, coalesce(items_found, 0), null)::double as items_found,
    -- Once the ids have corresponded on any day, a quiet one is no sign that they do not.
    if(
        matches between 10 and 99 and not exists (from days_with_known_ids),
        least(coalesce(users_found, 0), coalesce(items_found, 0)),
        null
    )::double as few_found,
    if({{lead_is_default}}, coalesce(tied, 0) / matches, 0) as tied_share,
    if(matches >= 50, most_of_a_user / matches, 0) as heaviest_share
from wanted
join sizes using (day)
left join first_seen using (day)
left join timings using (day)
where stage = 'retrieved' and signal = '(all)'
