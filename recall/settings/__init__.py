"""`recall.yaml`, validated."""

from recall.settings.loading import load_settings
from recall.settings.model import Settings
from recall.settings.sources import Log, Role, Source

__all__ = ["Log", "Role", "Settings", "Source", "load_settings"]
