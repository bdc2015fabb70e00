-- One row for each match and provider that covers it.
-- Inputs: numbered
select match_no - 1 as match, unnest(list_transform(providers, lambda name: list_position($providers::varchar[], name) - 1)) as provider
from numbered
