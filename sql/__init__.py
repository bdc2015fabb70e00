"""Every query, one to a file. Installed as `recall.sql`."""
