-- One row for each row of a query's answer, as an object.
-- Inputs: answer
select json_object({{pairs}})::varchar as json, null::varchar as malformed
from answer
