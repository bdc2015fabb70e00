"""`recall.yaml`, validated."""

from recall.settings.loading import load_settings
from recall.settings.model import Settings
from recall.settings.sources import Log, Role, SourceConfig

__all__ = ["Log", "Role", "Settings", "SourceConfig", "load_settings"]
