-- One row for each unit that has rows in a staged table, with a digest of those rows.
-- Inputs: staged
select day, {{unit}}, count(*) || ':' || sum(stable_hash(({{columns}})))
from staged
group by all
