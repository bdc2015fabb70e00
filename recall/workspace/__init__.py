"""The pipeline's own data, in a local folder or at a URL."""

from recall.workspace.partitions import FORMAT_VERSION, PARTITION_NAME, Workspace, open_workspace

__all__ = ["FORMAT_VERSION", "PARTITION_NAME", "Workspace", "open_workspace"]
