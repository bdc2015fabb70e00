-- One row for each change to a day's overall recall, the latest first.
-- Inputs: recall_restatements
select day, signal, old_covered, old_matches, new_covered, new_matches, cause, restated_at
from recall_restatements
where recommender = :recommender and provider = '(all)' and day between :first and :last
order by id desc
