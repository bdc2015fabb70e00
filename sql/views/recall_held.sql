-- One row for each unit of recall that is not simply published.
-- Inputs: recall_units
select recommender, day, kind as direction, stage, signal, status, reason
from recall_units
where status <> 'published' and kind in ('backward', 'forward', 'drops')
