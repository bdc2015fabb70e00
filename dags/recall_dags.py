"""Gives Airflow the DAGs of Retrieval Recall. This file stays the same in every release."""

from recall.dags.definitions import all_dags

globals().update(all_dags())
