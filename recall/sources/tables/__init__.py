"""Delta Lake and Iceberg tables. Their libraries say which files a snapshot has, and the engines read those."""
