-- One row for each day, signal and provider.
select day, signal, provider, covered, sole, shapley, attributed
from recall_providers
where recommender = :recommender and day between :first and :last
