"""What must hold before rows are published, run by Great Expectations."""

import os

# Set before any module here imports Great Expectations, which would otherwise send usage data.
os.environ["GX_ANALYTICS_ENABLED"] = "false"
