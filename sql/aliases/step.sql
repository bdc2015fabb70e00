-- One row for each id that one link leads to from those that are known, or leads from, and that is not known yet.
-- Inputs: known, links
select distinct links.{{there}}
from links
semi join known on known.id = links.{{here}}
anti join known on known.id = links.{{there}}
