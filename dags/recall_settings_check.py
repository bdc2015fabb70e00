"""Shows broken settings files as an import error.

Airflow disables every DAG of a file that has an import error. This file has none to lose, so the other
recommenders keep running.
"""

from recall.core.errors import UsageError
from recall.plugins.recall_discovery import load_folder

if problems := load_folder(check_channels=True).problems:
    raise UsageError("\n".join(problems.values()))
