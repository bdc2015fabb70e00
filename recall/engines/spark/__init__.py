"""The engine for logs that outgrow one machine.

Each task runs the DuckDB engine's own reader, so both engines read alike, Spark needs no connector for the storage, and
no row meets the driver. Spark SQL then aggregates and joins. Only `engine` and `session` import pyspark.
"""
