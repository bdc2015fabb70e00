-- One row: the version of a day's rows, and then their counts, for all of them and for each provider in turn.
select count(*) filter (where is_queried), coalesce(sum(row_digest), 0), {{counts}}
from ({{hashed}}) as hashed
