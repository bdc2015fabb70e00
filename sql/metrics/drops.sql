-- One row for each day, signal, stage and reason that lost a match or dropped a candidate.
-- Inputs: drop_retrievals, numbered, population, positions, stages_seen, volumes, wanted_drops
with lost as (
    select day, match_no, stage
    from (select day, match_no, max(position) + 1 as position from stages_seen where passed group by all)
    join positions using (position)
),

logged as (
    select distinct stage as log, match_no, provider as reason
    from drop_retrievals
    join numbered using (day, user_id, item_id)
    where found = 'pair' and covers
),

reasons as (
    select day, match_no, stage, coalesce(reason, '(unknown)') as reason, count(*) over (partition by lost.match_no) = 1 as is_sole
    from (select *, 'drops.' || stage as log from lost) as lost
    left join logged using (log, match_no)
),

counts as (
    select day, signal, stage, reason, count(*) as lost, count(*) filter (is_sole) as sole
    from reasons
    join population using (day, match_no)
    semi join wanted_drops using (day, signal, stage)
    group by all
),

candidates as (
    select day, signal, stage, provider as reason, pairs
    from volumes
    join (select *, 'drops.' || stage as log from wanted_drops) using (day, log)
    where provider <> '(all)'
)

select
    day,
    signal,
    stage,
    reason,
    coalesce(lost, 0) as lost,
    coalesce(sole, 0) as sole,
    if(reason = '(unknown)', null, coalesce(pairs, 0)) as dropped
from counts
full join candidates using (day, signal, stage, reason)
