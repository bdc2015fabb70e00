-- One row for each match: the recall dataset of the paper's section 3.1.
with coverage as (
    select
        day,
        user_id,
        item_id,
        list_sort(list(distinct provider) filter (stage = 'retrieved')) as providers,
        list_sort(list(distinct stage) filter (stage <> 'retrieved')) as stages
    from touches
    where found = 'pair' and covers
    group by all
),

matured as (
    select day, user_id, item_id, map(list(signal), list(days_to_signal is not null)) as signals
    from signals
    group by all
)

select
    day,
    user_id,
    item_id,
    make_timestamp(matched_at) as matched_at,
    event_types,
    coalesce(providers, []) as providers,
    coalesce(stages, []) as stages,
    map($names::varchar[], list_transform($names::varchar[], lambda name: matured.signals[name])) as signals,
    attributes,
    attributed_to,
    miss_reason,
    item_title,
    item_age_days
from matches
left join coverage using (day, user_id, item_id)
left join (select day, user_id, item_id, miss_reason from touches where found = 'miss') using (day, user_id, item_id)
left join matured using (day, user_id, item_id)
