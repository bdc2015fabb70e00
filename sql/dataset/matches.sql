-- One row for each match on a day. `relevant` holds that day's events and those of the `repeat_days` before.
-- Inputs: items, relevant, users
with events as not materialized (from relevant where day = $day),

-- Most pairs have one event, and are spared the costly aggregates.
repeated as (select user_id, item_id from events group by all having count(*) > 1),

first_events as (
    select
        user_id,
        item_id,
        min(happened_at) as matched_at,
        list_sort(list(distinct log)) as event_types,
        -- Among events at the same instant: an attributed one, then a fixed order. Nulls sort last.
        arg_min(
            {'attributed_to': attributed_to, 'attributes': attributes},
            (happened_at, attributed_to, log, map_values(attributes), map_keys(attributes))
        ) as first_event
    from events
    semi join repeated using (user_id, item_id)
    group by user_id, item_id
    union all
    select user_id, item_id, happened_at, [log], {'attributed_to': attributed_to, 'attributes': attributes}
    from events
    anti join repeated using (user_id, item_id)
),

new_pairs as (
    from first_events
    anti join (from relevant where day < $day) as earlier using (user_id, item_id)
),

-- Of several rows for one id, each attribute takes its least value, so that row order never matters.
user_attributes as (
    select
        user_id,
        {{least_values}} as attributes
    from users
    semi join new_pairs using (user_id)
    group by user_id
),

item_attributes as (
    select
        item_id,
        min(created_on) as created_on,
        min(title) as title,
        {{least_values}} as attributes
    from items
    semi join new_pairs using (item_id)
    group by item_id
)

select
    $day::date as day,
    user_id,
    item_id,
    matched_at,
    event_types,
    first_event.attributed_to,
    item_attributes.title as item_title,
    ($day::date - item_attributes.created_on)::integer as item_age_days,
    map($names::varchar[], list_transform($names::varchar[], lambda name: coalesce(
        first_event.attributes[name], user_attributes.attributes[name], item_attributes.attributes[name]
    ))) as attributes
from new_pairs
left join user_attributes using (user_id)
left join item_attributes using (item_id)
