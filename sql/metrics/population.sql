-- The tables that every metric of a batch is counted from. Matches and users become numbers, which group quickly.
-- `day` is the reported day: the match's own (backward), or the day of the retrieval (forward).

create or replace temp table numbered as
select *, (row_number() over ())::integer as match_no, (dense_rank() over (order by user_id))::integer as user_no
from matches;

-- The units at stage retrieved, which are the ones that single providers appear in.
create or replace temp view wanted_retrieved as
select day, signal from wanted where stage = 'retrieved';

-- One row for each day, signal, stage and provider that must have rows.
create or replace temp view series as
select day, signal, stage, '(all)' as provider from wanted
union all
select day, signal, 'retrieved', provider from wanted_retrieved join day_providers using (day);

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
semi join (from wanted union from wanted_funnel) as units on units.day = windows.day and units.signal = signalled.signal;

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
    when 'item_age' then coalesce(
        (select arg_min(band, last_age) from age_bands where item_age_days between 0 and last_age), '(unknown)'
    )
    -- A segment is part of a key, and the warehouse's indexes have a size limit.
    else coalesce(unmarked(left(attributes[dimension], 250)), '(unknown)')
end as segment
from numbered, (select distinct dimension from day_dimensions);
