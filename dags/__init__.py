"""The DAGs, and the two files that are copied into a deployment. Installed as `recall.dags`."""
