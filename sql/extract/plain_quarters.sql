-- The input of profile.sql, for rows that are plain or left out. Their digests were summed in halves.
-- Inputs: sums
select
    * exclude (wanted, digest_high, digest_low) replace (nullif(provider, '') as provider),
    if(wanted, 'event', 'left out') as outcome,
    {{stays}} as stays,
    {{day}} as day,
    0 as pairs_digest,
    digest_high::hugeint * 4294967296 + digest_low as digest
from sums
