"""`recall.yaml`, validated."""

from pathlib import Path

from recall.settings.loading import load_settings
from recall.settings.model import Settings
from recall.settings.sources import Log, Role, SourceConfig

SCHEMA_FILE = Path(__file__).with_name("recall.schema.json")

__all__ = ["SCHEMA_FILE", "Log", "Role", "Settings", "SourceConfig", "load_settings"]
