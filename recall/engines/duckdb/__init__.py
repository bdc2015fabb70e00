"""The default engine, and the one reader of logs, which Spark's tasks run too."""
