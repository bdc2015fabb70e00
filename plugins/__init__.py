"""What Retrieval Recall adds to Airflow. Installed as `recall.plugins`."""
