-- The staged rows of the units whose rows have changed.
from (select *, {{unit}} from {{table}})
semi join changed using (day, unit_kind, unit_stage, unit_signal)
