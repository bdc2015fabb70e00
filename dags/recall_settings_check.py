"""Shows broken settings as an import error. Airflow disables every DAG of such a file, so this one has none."""

from recall.plugins.recall_discovery import check_folder

check_folder()
