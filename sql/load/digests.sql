-- One row for each unit that has rows in a staged table, with a digest of those rows.
select day, {{unit}}, count(*) || ':' || sum(stable_hash(({{columns}})))
from {{table}}
group by all
