-- One row for each row of a file, or for each item of its slate. Ids and names are text, and not yet cleaned.
-- `fault` is the first thing that is wrong with its other values, as JSON: the problem, its column, and the value.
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
        ({{wanted}})::boolean as is_kept,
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
        -- A row that cannot be judged is wanted, so that its fault is seen.
        malformed is not null or coalesce(is_kept, misfit is not null) as wanted,
        case
            when malformed is not null then json_array('malformed', null, malformed)
            when is_kept is null and misfit is not null then json_array('where', misfit[1], misfit[2])
            when failure is not null then json_array('sql', failure[1], failure[2])
            when {{user_has_lost_digits}} then json_array('user', null, user_cell::varchar)
            when instant is null and ({{needs_time}} or ({{needs_created_at}} and raw_time is not null and not is_timeless))
                then json_array('time', null, raw_time::varchar)
            when uneven is not null then json_array('slate', uneven, null)
            when {{has_slates}} and slate is null then json_array('item', null, item_cell::varchar)
        end as row_fault
    from timed
),

items as (
    select
        * exclude (
            user_cell, item_cell, time_cell, provider_cell, rank_cell, raw_time, slate, any_instant, malformed, misfit,
            failure, uneven, is_kept
        ),
        {{user_text}} as user_id,
        {{each_item}} as one_item,
        {{each_provider}} as one_provider,
        {{each_rank}} as one_rank,
        {{position}} as position
    from checked
),

ranked as (select *, {{rank_number}} as rank from (select *, {{raw_rank}} as raw_rank from items))

select
    * exclude (row_fault, instant, is_timeless, slate_size, one_item, one_provider, one_rank, raw_rank, position),
    position = 1 as starts_row,
    {{item_text}} as item_id,
    {{provider_text}} as provider,
    -- A snapshot has no time of its own, so all of its rows share one nominal day.
    if({{needs_time}}, instant, 0) as happened_at,
    if({{needs_time}} or is_timeless, null, local_day(instant, {{day_zone}})) as created_on,
    case
        when row_fault is not null then row_fault
        when {{item_has_lost_digits}} then json_array('item', null, one_item::varchar)
        when rank is null and {{rank_is_no_number}} then json_array('rank', null, raw_rank::varchar)
    end::varchar as fault
from ranked
