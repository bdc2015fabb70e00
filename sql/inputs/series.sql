-- One row for each day, signal, stage and provider that must have rows.
-- Inputs: day_providers, wanted, wanted_retrieved
select day, signal, stage, '(all)' as provider from wanted
union all
select day, signal, 'retrieved', provider from wanted_retrieved join day_providers using (day)
