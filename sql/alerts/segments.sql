-- One row for each day and segment of one series. A provider that is absent on a day covered nothing.
-- Inputs: recall_metrics
select every_match.day, every_match.segment, coalesce(own.covered, 0) as covered, every_match.matches
from recall_metrics as every_match
left join recall_metrics as own
    on own.recommender = every_match.recommender and own.day = every_match.day and own.direction = 'backward'
    and own.signal = :signal and own.stage = :stage and own.provider = :provider
    and own.dimension = :dimension and own.segment = every_match.segment
where every_match.recommender = :recommender and every_match.direction = 'backward' and every_match.signal = :signal
    and every_match.stage = :stage and every_match.provider = '(all)' and every_match.dimension = :dimension
    and every_match.day between :first and :last
