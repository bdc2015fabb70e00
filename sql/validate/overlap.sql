-- One row for each row of recall_overlap, beside all that its provider covers.
-- Inputs: recall_daily, recall_overlap
select day, shared, covered
from recall_overlap
join (from recall_daily where signal = '(all)') using (day, provider)
