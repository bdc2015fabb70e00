-- One row for each day, signal and stage.
-- Inputs: recall_funnel, recall_precision
select
    f.recommender, f.day, f.signal, f.stage, f.position, f.matches, f.seen, f.passed,
    f.cumulative_recall, f.share_of_retrieved, f.survival, p.candidates, p.hits, p."precision"
from recall_funnel as f
left join recall_precision as p
    on p.recommender = f.recommender and p.day = f.day and p.signal = f.signal and p.stage = f.stage and p.provider = '(all)'
where f.provider = '(all)'
