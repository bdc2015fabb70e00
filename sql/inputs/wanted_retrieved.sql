-- The units at stage retrieved, which are the ones that single providers appear in.
-- Inputs: wanted
select day, signal from wanted where stage = 'retrieved'
