-- The staged rows of recall_daily, to be compared with the published ones.
-- Inputs: recall_daily
select day, signal, provider, covered, matches
from recall_daily
