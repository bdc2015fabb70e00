-- One row for each row of a file, or for each item of a slate, with what became of it.
-- Each step has its own select, so that no value is computed twice.
with cells as (
    select
        {{file_number}} as file_no,
        {{line_number}} as row_number,
        {{user}} as user_cell,
        {{item}} as item_cell,
        {{time}} as time_cell,
        {{provider}} as provider_cell,
        {{rank}} as rank_cell,
        {{attributed_to}} as attributed_to,
        {{title}} as title,
        {{attributes}} as attributes,
        {{wanted}} as wanted,
        {{malformed}} as malformed,
        {{misfit}} as misfit,
        {{failure}} as failure
    from {{table}}
),

cleaned as (
    select *, {{raw_user}} as raw_user, {{raw_time}} as raw_time, {{slate}} as slate
    from cells
),

file_rows as (
    select
        * exclude (user_cell, time_cell) replace (
            unmarked(canonical_name(attributed_to)) as attributed_to,
            {{providers}} as provider_cell,
            {{ranks}} as rank_cell
        ),
        {{user_id}} as user_id,
        {{instant}} as any_instant,
        len(slate) as slate_size
    from cleaned
),

items as (
    select
        * exclude (any_instant, slate, item_cell, provider_cell, rank_cell),
        plausible(any_instant) as instant,
        if($needs_time, false, stands_for_no_time(raw_time, any_instant)) as is_timeless,
        local_day(plausible(any_instant), {{day_zone}}) as own_day,
        {{uneven}} as uneven,
        {{each_item}} as one_item,
        {{each_provider}} as one_provider,
        {{each_rank}} as one_rank,
        {{position}} as position,
        {{unsplit_slate}} as unsplit_slate
    from file_rows
),

cleaned_items as (
    select *, {{raw_item}} as raw_item, {{raw_provider}} as raw_provider, {{raw_rank}} as raw_rank
    from items
),

understood as (
    select
        *,
        {{item_id}} as item_id,
        {{provider_name}} as provider,
        {{rank_number}} as rank,
        slate_size is not null and raw_item is null as is_gap
    from cleaned_items
),

judged as (
    select
        *,
        case
            when malformed is not null then 'malformed'
            when wanted is null and misfit is not null then 'where'
            when wanted is not true then 'left out'
            when failure is not null then 'sql'
            when $needs_user and raw_user is null then if($may_be_anonymous, 'anonymous', 'user')
            when $needs_user and (user_id is null or is_wrapped(user_id)) then 'user'
            when instant is null and ($needs_time or ($needs_created_at and raw_time is not null and not is_timeless))
                then 'time'
            when uneven is not null then 'slate'
            when is_gap and $provider_is_listed then 'gap'
            when $needs_provider and coalesce(strlen(provider) > {{max_id_bytes}} or is_wrapped_name(provider), true)
                then 'provider'
            when is_gap then 'gap'
            when $needs_item and (item_id is null or is_wrapped(item_id)) then 'item'
            when rank is null and {{rank_is_no_number}} then 'rank'
            else 'event'
        end as outcome
    from understood
)

select
    file_no,
    row_number,
    coalesce(position, 1) = 1 as starts_row,
    outcome,
    -- These two are kept only where the row is rejected, to be shown.
    case outcome when 'where' then misfit[1] when 'sql' then failure[1] when 'slate' then uneven end as culprit_column,
    case outcome
        when 'event' then null
        when 'malformed' then malformed
        when 'where' then misfit[2]
        when 'sql' then failure[2]
        when 'user' then raw_user::varchar
        when 'item' then coalesce(raw_item::varchar, unsplit_slate)
        when 'time' then raw_time::varchar
        when 'provider' then provider
        when 'rank' then raw_rank::varchar
    end as culprit,
    -- A snapshot has no time of its own, so all of its rows share one nominal day.
    if($needs_time, instant, 0) as happened_at,
    if($needs_time, own_day, date '1970-01-01') as day,
    if($needs_time or is_timeless, null, own_day) as created_on,
    user_id,
    item_id,
    unmarked(provider) as provider,
    rank::integer as rank,
    attributed_to,
    title,
    attributes
from judged
