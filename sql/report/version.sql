-- One row that changes whenever a run or an alert changes what the report shows.
-- Inputs: recall_checks, recall_experiment_status, recall_incidents, recall_units
select
    count(*) as units,
    count(fingerprint) as published,
    count(reason) as held,
    sum(length(status) + coalesce(length(reason), 0)) as reasons,
    sum(revision) as revisions,
    max(published_at) as published_at,
    (select count(*) + count(resolved_on) from recall_incidents where recommender = :recommender) as incidents,
    (select max(updated_at) from recall_experiment_status where recommender = :recommender) as analysed_at,
    (select max(id) from recall_checks where recommender = :recommender) as checks
from recall_units
where recommender = :recommender
