-- One row for each row of recall_precision.
select day, 'forward' as unit_kind, stage as unit_stage, signal as unit_signal, candidates, hits
from recall_precision
