"""What someone who knows Postgres would make of `with_postgres.py`."""

from functools import partial

from benchmarks.baselines import with_postgres

count_day = partial(with_postgres.count_day, tuned=True)
