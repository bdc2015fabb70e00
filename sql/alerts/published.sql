-- One row that changes whenever any published row does, with the last published day.
-- Inputs: recall_units
select
    count(*) as units,
    cast(sum(revision) as bigint) as revisions,
    cast(max(published_at) as text) as latest,
    max(case when kind = 'backward' then day end) as day
from recall_units
where recommender = :recommender and fingerprint is not null
