-- One row if the stored ids of one kind look like bytes in hexadecimal: their pattern, whether there are new ids to
-- compare them with, and whether those are spelt otherwise.
-- Inputs: new_events, old_events
with spellings (pattern, digits) as (values ('([0-9A-F]{2})+', '[0-9A-F]+'), ('([0-9a-f]{2})+', '[0-9a-f]+'))

select
    pattern,
    (select count({{id}}) from new_events) > 0,
    (select avg(regexp_full_match({{id}}, digits)::integer) from new_events) < 0.5
from spellings
where (select avg(regexp_full_match({{id}}, pattern)::integer) from old_events) > 0.5
order by pattern
limit 1
