-- The staged rows of the units whose rows have changed.
-- Inputs: changed, staged
from (select *, {{unit}} from staged)
semi join changed using (day, unit_kind, unit_stage, unit_signal)
