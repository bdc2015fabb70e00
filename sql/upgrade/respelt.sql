-- The rows of one stored partition, in today's spelling.
select stored.* replace ({{changes}})
from {{rows}} as stored
