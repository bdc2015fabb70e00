-- One row for each day's own unit, and for each other unit of recall that has a reason. The latest are first.
-- Inputs: recall_units
select day, kind, stage, signal, status, reason, held_by, held_on
from recall_units
where recommender = :recommender and kind in ('backward', 'forward', 'drops')
    and (reason is not null or (kind = 'backward' and stage = 'retrieved' and signal = '(all)'))
order by day desc, kind, stage, signal
