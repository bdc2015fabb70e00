-- One row for each match and dimension.
-- Inputs: age_bands, day_dimensions, numbered
select match_no, dimension, case dimension
    when '(all)' then '(all)'
    when 'origin' then if(attributed_to is null, 'organic', 'recommended')
    when 'item_age' then coalesce(
        (select arg_min(band, last_age) from age_bands where item_age_days between 0 and last_age), '(unknown)'
    )
    -- A segment is part of a key, and the warehouse's indexes have a size limit.
    else coalesce(unmarked(left(attributes[dimension], 250)), '(unknown)')
end as segment
from numbered, (select distinct dimension from day_dimensions)
