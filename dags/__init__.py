"""The DAG files. Installed as `recall.dags`."""
