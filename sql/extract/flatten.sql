-- One row for each row of a file, or for each item of its slate. Ids and names are text, and not yet cleaned.
-- `fault` is the first thing that is wrong with its other values, and `culprit` is that value.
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
        {{optional_columns}}
        ({{wanted}}) as wanted,
        {{malformed}} as malformed,
        {{misfit}} as misfit,
        {{failure}} as failure
    from {{table}}
),

split as (select *, {{raw_time}} as raw_time, {{slate}} as slate from cells),

timed as (
    select
        * replace ({{providers}} as provider_cell, {{ranks}} as rank_cell),
        {{instant}} as any_instant,
        if(len(slate) > {{max_slate}}, error({{slate_too_long}}), len(slate)) as slate_size
    from split
),

checked as (
    select
        *,
        plausible(any_instant) as instant,
        {{is_timeless}} as is_timeless,
        {{uneven}} as uneven,
        case
            when malformed is not null then 'malformed'
            when wanted is null and misfit is not null then 'where'
            when wanted is not true then 'left out'
            when failure is not null then 'sql'
            when {{user_has_lost_digits}} then 'user'
            when instant is null and ({{needs_time}} or ({{needs_created_at}} and raw_time is not null and not is_timeless))
                then 'time'
            when uneven is not null then 'slate'
            when {{has_slates}} and slate is null then 'item'
        end as row_fault
    from timed
),

items as (
    select
        * exclude (
            user_cell, item_cell, time_cell, provider_cell, rank_cell, raw_time, slate, any_instant, malformed, misfit,
            failure, uneven
        ),
        case row_fault when 'where' then misfit[1] when 'sql' then failure[1] when 'slate' then uneven end as culprit_column,
        case row_fault
            when 'malformed' then malformed
            when 'where' then misfit[2]
            when 'sql' then failure[2]
            when 'user' then user_cell::varchar
            when 'time' then raw_time::varchar
            when 'item' then item_cell::varchar
        end as row_culprit,
        {{user_text}} as user_id,
        {{each_item}} as one_item,
        {{each_provider}} as one_provider,
        {{each_rank}} as one_rank,
        {{position}} as position
    from checked
),

ranked as (select *, {{rank_number}} as rank from (select *, {{raw_rank}} as raw_rank from items))

select
    * exclude (row_fault, row_culprit, instant, is_timeless, slate_size, one_item, one_provider, one_rank, raw_rank, position),
    position = 1 as starts_row,
    {{item_text}} as item_id,
    {{provider_text}} as provider,
    -- A snapshot has no time of its own, so all of its rows share one nominal day.
    if({{needs_time}}, instant, 0) as happened_at,
    if({{needs_time}} or is_timeless, null, local_day(instant, {{day_zone}})) as created_on,
    case
        when row_fault is not null then row_fault
        when {{item_has_lost_digits}} then 'item'
        when rank is null and {{rank_is_no_number}} then 'rank'
    end as fault,
    case
        when fault is null or row_fault is not null then row_culprit
        when fault = 'item' then one_item::varchar
        else raw_rank::varchar
    end as culprit
from ranked
