-- One row for each row of recall_funnel. A fault blocks the stage's recall, and with it the later funnel rows.
-- Inputs: recall_funnel
select day, 'backward' as unit_kind, stage as unit_stage, signal as unit_signal, matches, seen, passed, survival
from recall_funnel
