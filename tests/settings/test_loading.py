import pytest

from recall.core.errors import UsageError
from recall.settings import load_settings

MINIMAL = "name: email\nstart: 2026-01-01\nrelevant: {click: {path: c.csv}}\nretrieved: {path: r.csv}\n"


@pytest.fixture
def load(tmp_path):
    def from_text(text):
        (tmp_path / "recall.yaml").write_text(text)
        return load_settings(tmp_path / "recall.yaml")

    return from_text


def test_defaults_and_relative_paths(load, tmp_path):
    settings = load(MINIMAL)
    assert (settings.lookback_days, settings.repeat_days, settings.settle_hours, settings.timezone) == (7, 7, 3, "UTC")
    assert (settings.workspace, settings.folder) == (tmp_path / ".recall", tmp_path)


def test_names_stay_text_as_typed(load):
    settings = load(
        MINIMAL.replace("email", "007") + "providers: [off, NO, 1.50]\nstages: {on: {path: s.csv, complete: yes}}"
    )
    assert (settings.name, settings.providers, list(settings.stages)) == ("007", ("off", "NO", "1.50"), ["on"])


def test_columns_of_a_log_override_the_shared_ones(load):
    settings = load(MINIMAL.replace("c.csv", "c.csv, columns: {item: job}") + "columns: {user: seeker, item: posting}")
    click, retrieved = (log.sources[0].columns for log in settings.logs)
    assert (click.user, click.item, retrieved.user, retrieved.item) == ("seeker", "job", "seeker", "posting")


def test_the_environment_supplies_values_and_secrets_are_not_shown(load, monkeypatch):
    monkeypatch.setenv("URL", "postgresql://me:hunter2@db/x # not: yaml")
    settings = load(MINIMAL + "warehouse: ${URL}")
    assert settings.warehouse.get_secret_value().endswith("not: yaml")
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("lookback_day: 3", ["'lookback_day'", "'lookback_days'"]),
        ("stages: {sent: {pth: s.csv}}", ["stages.sent", "'pth'", "'path'"]),
        ("stages: {sent: s.csv}", ["stages.sent", "{path: ...}"]),
        ("signals: {reply: {log: {path: s.csv}}}", ["signals.reply.maturity_days", "required"]),
        ("stages: {sent: {where: x}}", ["either a path"]),
        ("lookback_days: -1", ["lookback_days", "0"]),
        ("timezone: America/NewYork", ["America/New_York"]),
        ("end: 2026-01-03", ["no day to report", "2026-01-08"]),
        ("end: 20260301", ["YYYY-MM-DD"]),
        ("segments: [orign]", ["'orign'", "'origin'"]),
        ("segments: [item_age]", ["attributes.items"]),
        ("stages: {retrieved: {path: s.csv}}", ["no stage retrieved"]),
        ("stages: {sent: {path: 's/{date}.csv'}}", ["{day}"]),
        ("stages: {sent: {path: 's/{day:%Y-%m}.csv'}}", ["every day"]),
        ("stages: {sent: {path: s/{day}.csv}}", ["line 5", "quote"]),
        ("stages: {sent: {path: s.csv, empty_days: [soon]}}", ["empty_days", "YYYY-MM-DD"]),
        ("stages: {sent: {path: s.csv, encoding: hex}}", ["encoding"]),
        ("attributes: {users: {path: u.csv, keep: [a]}, items: {path: i.csv, keep: [a]}}", ["'a'", "both"]),
        ("warehouse: ${NO_SUCH_VARIABLE}", ["NO_SUCH_VARIABLE"]),
        ("warehouse: {conection: x}", ["'connection'"]),
        ("warehouse: [postgresql://me:hunter2@db/x", ["line"]),
        ("name: again", ["twice"]),
        ("memory_limit: lots", ["memory_limit"]),
        ("airflow: {wait_hours: inf}", ["airflow.wait_hours", "finite"]),
        ("airflow: {retry_minutes: 1e30}", ["airflow.retry_minutes", "1440"]),
        ("airflow: {poke_minutes: nan}", ["airflow.poke_minutes", "finite"]),
        ("alerts: {min_matches: inf}", ["alerts.min_matches", "finite"]),
        ("workspace: ~no-such-user/x", ["workspace", "home folder"]),
        ("providers: &all [*all]", ["alias"]),
        ("lookback_days: !!int hunter2", ["!!tag"]),
    ],
)
def test_a_wrong_setting_is_named_with_its_file_and_fix(load, change, words):
    with pytest.raises(UsageError) as raised:
        load(MINIMAL + change)
    message = str(raised.value)
    assert all(word in message for word in ["recall.yaml", *words]), message
    assert "hunter2" not in message
    assert len(message.splitlines()) == 1, message
