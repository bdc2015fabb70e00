-- One row for each staged day, with the matches outside the population, and all.
-- Inputs: recall_population
select day, left_out, matches + left_out
from recall_population
