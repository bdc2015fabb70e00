-- One row for each day's own unit, and for each other unit of recall that is waiting or blocked.
-- Inputs: recall_units
select day, kind, stage, signal, status, reason, held_by, held_on
from recall_units
where recommender = :recommender and (
    (kind = 'backward' and stage = 'retrieved' and signal = '(all)')
    or (kind in ('backward', 'forward') and status in ('waiting', 'blocked'))
)
order by day, kind, stage, signal
