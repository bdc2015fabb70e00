-- The rows of one stored partition, in today's spelling.
-- Inputs: stored
select stored.* replace ({{changes}})
from stored
