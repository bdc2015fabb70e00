-- One row for each match: the recall dataset of the paper's section 3.1.
-- Inputs: dataset_matches, dataset_retrievals, dataset_signals
with coverage as (
    select
        day,
        user_id,
        item_id,
        list_sort(list(distinct provider) filter (stage = 'retrieved')) as providers,
        list_sort(list(distinct stage) filter (stage <> 'retrieved')) as stages
    from dataset_retrievals
    where found = 'pair' and covers
    group by all
),

matured as (
    select day, user_id, item_id, map(list(signal), list(days_to_signal is not null)) as signals
    from dataset_signals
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
    map({{signal_names}}, list_transform({{signal_names}}, lambda name: matured.signals[name])) as signals,
    attributes,
    attributed_to,
    miss_reason,
    item_title,
    item_age_days
from dataset_matches
left join coverage using (day, user_id, item_id)
left join (select day, user_id, item_id, miss_reason from dataset_retrievals where found = 'miss') using (day, user_id, item_id)
left join matured using (day, user_id, item_id)
