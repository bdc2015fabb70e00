"""The engine for logs that outgrow one machine.

Executors read and clean the files with Arrow, so Spark needs no connector for the storage and no row meets DuckDB or
the driver. Spark SQL then aggregates and joins. Only `engine` and `session` import pyspark.
"""
