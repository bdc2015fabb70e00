-- The staged rows of recall_daily, to be compared with the published ones.
select day, signal, provider, covered, matches
from recall_daily
