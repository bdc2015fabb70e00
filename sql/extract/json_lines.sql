-- One row for each line of a file, as JSON if it is an object. An empty line has neither value.
-- Inputs: lines
select if(is_object, line, null) as json, if(is_object or not regexp_matches(line, '\S'), null, line) as malformed
from (select line, if(regexp_matches(line, '^\s*\{'), json_valid(line), false) as is_object from lines)
