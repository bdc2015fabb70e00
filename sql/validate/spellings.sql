-- One row for each unit of backward recall, and one for each provider or log of it whose ids are not the matches'.
-- Inputs: mismatches, wanted
select day, 'backward' as unit_kind, stage as unit_stage, signal as unit_signal, misspelt, unshared, advice
from (
    select day, stage, signal, is_misspelt::integer as misspelt, 1 - misspelt as unshared, advice from mismatches
    union all
    select day, stage, signal, 0, 0, '' from wanted
)
