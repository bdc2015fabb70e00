-- The tables that every metric of a batch is counted from. Matches and users become numbers, which group quickly.
-- `day` is the reported day: the match's own (backward), or the day of the retrieval (forward).

create or replace temp table numbered as
select *, (row_number() over ())::integer as match_no, (dense_rank() over (order by user_id))::integer as user_no
from matches;

-- One row for each reported day, signal, and match that counts for it.
create or replace temp table population as
with signalled as (
    select '(all)' as signal, day, match_no, user_no
    from numbered
    union all
    select signal, day, match_no, user_no
    from signals
    join numbered using (day, user_id, item_id)
    where days_to_signal is not null
)

select windows.day, signalled.signal, match_no, user_no
from windows
join signalled on signalled.day = windows.match_day
semi join wanted on wanted.day = windows.day and wanted.signal = signalled.signal;

-- One row for each reported day, match, and stage or provider that covers it.
create or replace temp table covers as
with covering as (
    select if({{forward}}, retrieved_on, day) as day, match_no, stage, provider
    from touches
    join numbered using (day, user_id, item_id)
    where found = 'pair' and covers
)

select day, match_no, stage, provider from covering where stage = 'retrieved'
union
select day, match_no, stage, '(all)' from covering;

-- One row for each match and dimension.
create or replace temp table segmented as
select match_no, dimension, case dimension
    when '(all)' then '(all)'
    when 'origin' then if(attributed_to is null, 'organic', 'recommended')
    when 'item_age' then age_band(item_age_days)
    -- A segment is part of a key, and the warehouse's indexes have a size limit.
    else coalesce(unmarked(left(attributes[dimension], 250)), '(unknown)')
end as segment
from numbered, (select distinct dimension from day_dimensions);
