-- One row for each day and user, or day and item, in `asked`, with the band of its relevant events on the lookback's
-- earlier days. The day's own events never count, so a match cannot raise its own band.
-- Inputs: asked, relevant
with wanted as (
    select distinct day, {{id}} from asked
),

daily as (
    select day, {{id}}, count(distinct (log, user_id, item_id, happened_at)) as events
    from relevant
    semi join wanted using ({{id}})
    group by all
),

totals as (
    select wanted.day, wanted.{{id}}, coalesce(sum(events), 0) as events
    from wanted
    left join daily on daily.{{id}} = wanted.{{id}} and daily.day between wanted.day - {{lookback}} and wanted.day - 1
    group by all
)

select day, {{id}}, case {{bands}} end as band
from totals
