-- One row for each row of a batch, in order: whether cleaning would leave its ids as they are.
-- Inputs: batch
select (faultless and {{clean_ids}}) is true as is_clean
from batch
