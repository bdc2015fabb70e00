-- One row for each match, with the band of its user or its item as one more attribute.
-- Inputs: bands, unbanded
select unbanded.* replace (map_concat(attributes, map {{{dimension}}: band}) as attributes)
from unbanded
join bands using (day, {{id}})
