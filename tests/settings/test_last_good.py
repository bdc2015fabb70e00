import json

import pytest

from recall.settings import load_settings
from recall.settings.last_good import LastGood, last_good_of, stand_ins

LOGS = "name: email\nstart: 2026-01-01\nrelevant: {click: {path: c.csv}}\nretrieved: {path: r.csv}\n"
HOOK, DATABASE = "json://127.0.0.1/hunter2", "postgresql://me:hunter2@127.0.0.1/x"
WRITTEN = f"warehouse: {DATABASE}\nalerts:\n  notify:\n  - {HOOK}\n"
VARIABLES = "warehouse: ${DATABASE}\nalerts: {notify: [{url: '${HOOK}', kinds: settings_broken}]}\n"


@pytest.mark.parametrize(
    ("good", "broken", "warehouse", "channels"),
    [
        (VARIABLES, "", DATABASE, [HOOK]),
        (VARIABLES, None, DATABASE, [HOOK]),
        (WRITTEN, f"name: [\n{WRITTEN}start: {{", DATABASE, [HOOK]),
        (WRITTEN, f"{WRITTEN}  - ${{UNSET}}\n  min_drp: 1", DATABASE, [HOOK]),
        (WRITTEN, f"warehouse: [\nalerts: {{notify: '{HOOK}'}}", None, [HOOK]),
        (WRITTEN, "", None, []),
    ],
)
def test_a_broken_files_channels_are_found_without_storing_a_secret(
    tmp_path, monkeypatch, good, broken, warehouse, channels
):
    monkeypatch.setenv("HOOK", HOOK)
    monkeypatch.setenv("DATABASE", DATABASE)
    file = tmp_path / "email.yaml"
    file.write_text(LOGS + good)
    stored = json.dumps(last_good_of(load_settings(file))._asdict())
    assert "hunter2" not in stored

    file.unlink() if broken is None else file.write_text(broken)
    settings, with_a_channel = stand_ins(file, LastGood(**json.loads(stored)))
    assert (settings.name, settings.workspace) == ("email", tmp_path / ".recall")
    assert settings.warehouse.get_secret_value() == warehouse if warehouse else settings.warehouse.connection
    assert [each.alerts.notify[0].url.get_secret_value() for each in with_a_channel] == channels
