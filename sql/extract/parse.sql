-- One row for each row of a file, or for each item of a slate, with what became of it.
with file_rows as (
    select
        {{line_number}} as row_number,
        {{user}} as raw_user,
        {{item}} as raw_item,
        {{time}} as raw_time,
        {{provider}} as provider,
        {{rank}} as rank,
        {{attributed_to}} as attributed_to,
        {{title}} as title,
        {{attributes}} as attributes,
        {{slate_size}} as slate_size,
        {{wanted}} as wanted,
        {{malformed}} as malformed
    from {{table}}
),

items as (
    select * exclude (raw_item), {{items}} as raw_item, {{position}} as position
    from file_rows
),

understood as (
    select *, {{user_id}} as user_id, {{item_id}} as item_id, plausible({{instant}}) as instant
    from items
)

select
    row_number,
    coalesce(position, 1) = 1 as starts_row,
    case
        when malformed is not null then 'malformed'
        when wanted is not true then 'left out'
        when $needs_user and raw_user is null then if($may_be_anonymous, 'anonymous', 'user')
        when $needs_user and user_id is null then 'user'
        when instant is null and ($needs_time or ($needs_created_at and raw_time is not null)) then 'time'
        when $needs_provider and coalesce(strlen(provider) > {{max_id_bytes}}, true) then 'provider'
        when slate_size is not null and raw_item is null then 'gap'
        when $needs_item and item_id is null then 'item'
        else 'event'
    end as outcome,
    -- Kept only where the row is rejected, to be shown.
    case outcome
        when 'malformed' then malformed
        when 'user' then raw_user::varchar
        when 'item' then raw_item::varchar
        when 'time' then raw_time::varchar
        when 'provider' then provider
    end as culprit,
    -- A snapshot has no time of its own, so all of its rows share one nominal day.
    if($needs_time, instant, 0) as happened_at,
    if($needs_time, local_day(instant, {{day_zone}}), date '1970-01-01') as day,
    if($needs_time, null, local_day(instant, {{day_zone}})) as created_on,
    user_id,
    item_id,
    unmarked(provider) as provider,
    coalesce(position, rank)::integer as rank,
    unmarked(attributed_to) as attributed_to,
    title,
    attributes
from understood
