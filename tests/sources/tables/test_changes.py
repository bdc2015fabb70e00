"""What a run makes of each kind of commit."""

import shutil
from pathlib import Path

import pytest

from recall.engines.duckdb.reader import Reader
from support.lakehouse import Delta, Iceberg, as_rows, on
from support.project import Project, march
from support.reference import Event

pytestmark = pytest.mark.slow
USERS = 24


def retrievals(*days):
    return [Event(f"u{user}", f"i{day}", on(day, user), "p") for day in days for user in range(USERS)]


def clicks(*days):
    return [event._replace(time=event.time.replace(minute=30), provider=None) for event in retrievals(*days)]


def within(first, end):
    return f"timestamp >= '{first.isoformat()}' and timestamp < '{end.isoformat()}'"


class Site(Project):
    """Four days are published. Each day's retrievals bear on that day alone. None is old enough to expire."""

    def __init__(self, folder, layout, days=(1, 2, 3, 4), **settings):
        super().__init__(folder)
        kind, *keys = layout.split()
        keys = [("timestamp", "day") if key == "hidden" else key for key in keys]
        self.r, self.c = (
            Delta(self.path(n), keys or None) if kind == "delta" else Iceberg(self, n, keys) for n in "rc"
        )
        self.set(
            lookback_days=0,
            repeat_days=0,
            restate_days=1,
            end=None,
            **settings,
        )
        self.keep(30)
        for half in (0, 1):
            self.r.append(retrievals(*days)[half::2])
            self.c.append(clicks(*days)[half::2])

    def keep(self, days):
        self.set(retrieved=self.r.log | {"kept_days": days}, relevant={"click": self.c.log | {"kept_days": days}})

    def restated(self, as_of=5, code=0):
        before = self.revisions()
        self.said = self.run(as_of, code)
        return [day for day, revision in self.revisions().items() if before.get(day) != revision]


@pytest.fixture(params=["delta dt", "delta", "iceberg hidden"])
def site(request, tmp_path):
    site = Site(tmp_path, request.param)
    site.run(5)
    assert site.daily() == dict.fromkeys((1, 2, 3, 4), (USERS, USERS))
    return site


def test_corrections_restate_exactly_their_days_and_compaction_none(site):
    site.r.compact()
    site.c.compact()
    assert (site.restated(), "Published" in site.said) == ([], False)
    site.r.delete(f"user_id = 'u5' and {within(on(1, 0), on(2, 0))}")
    site.c.overwrite(clicks(3)[:20], within(on(3, 0), on(4, 0)))
    assert site.restated() == [1, 3]
    site.r.delete_rows(lambda row: (row["user_id"], row["item_id"]) in (("u7", "i1"), ("u0", "i2")))
    assert site.restated() == [1, 2]
    assert site.daily() == {1: (22, 24), 2: (23, 24), 3: (20, 20), 4: (24, 24)}


def test_dropping_the_oldest_rows_is_expiry(site):
    site.keep(None)
    published = site.published()
    for table in (site.r, site.c):
        table.delete(f"timestamp < '{on(1, 21).isoformat()}'")
    assert site.restated() == []
    for table in (site.r, site.c):
        table.delete(f"timestamp < '{on(2, 5).isoformat()}'")
        table.compact()
    assert site.restated() == []
    for table in (site.r, site.c):
        table.delete_rows(lambda row: row["timestamp"] < on(3, 20))
    assert site.restated() == []
    assert site.published() == published
    assert [day for day, row in site.status(5).items() if row["status"] != "published"] == [3]
    assert "taken for expiry" in site.status(5)[3]["reason"]


def test_deleting_the_first_row_of_a_table_within_its_kept_days_restates_its_day(tmp_path):
    site = Site(tmp_path, "delta dt")
    site.run(5)
    site.r.delete("user_id = 'u0' and item_id = 'i1'")
    assert (site.restated(), site.daily()[1]) == ([1], (23, 24))


def test_a_merge_restates_and_a_day_removed_on_purpose_freezes_until_it_is_back(tmp_path):
    site = Site(tmp_path, "delta dt")
    site.run(5)
    changed = as_rows([retrievals(1)[0]._replace(item="other")])
    merge = site.r.table.merge(changed, "s.timestamp = t.timestamp", source_alias="s", target_alias="t")
    merge.when_matched_update_all().execute()
    site.c.delete(f"dt = '{march(3)}'")
    assert site.restated() == [1]
    assert (site.daily()[1], site.daily()[3], site.status(5)[3]["status"]) == ((23, 24), (24, 24), "frozen")
    site.c.append(clicks(3)[:20])
    assert (site.restated(), site.daily()[3]) == ([3], (20, 20))


def test_a_daily_run_opens_only_what_is_new_and_needed(tmp_path, monkeypatch):
    site, opened, profiles = Site(tmp_path, "delta dt", range(1, 9), start=march(3)), [], Reader.profiles

    def recording(self, source, parts):
        opened.extend(int(Path(part.name).parent.name[-2:]) for part in parts)
        return profiles(self, source, parts)

    monkeypatch.setattr(Reader, "profiles", recording)
    site.run(6)
    assert set(opened) == set(site.daily()) == {3, 4, 5}
    opened.clear()
    assert (site.restated(7), set(opened)) == ([6], {6})
    site.r.compact()
    assert site.restated(5) == site.restated(7) == []
    site.set(start=march(2))
    assert site.restated(7) == [2]


def test_the_last_day_waits_until_its_rows_end_as_usual(tmp_path):
    site = Site(tmp_path, "iceberg", (1, 2))
    site.run(4, code=3)
    site.r.append(retrievals(3)[:12])
    site.c.append(clicks(3))
    assert site.restated(4, code=3) == []
    site.r.append(retrievals(3)[12:])
    assert site.restated(4) == [3]


def test_a_day_with_too_many_rejected_rows_is_blocked_alone(tmp_path):
    site = Site(tmp_path, "delta dt")
    site.r.append([event._replace(user=None) for event in retrievals(2)[:12]])
    assert "12 of 36 rows are rejected" in site.run(5, code=4)
    assert list(site.daily()) == [1, 3, 4]


@pytest.mark.parametrize("day", [1, 3])
def test_a_file_that_cannot_be_read_blocks_its_days_alone_and_is_no_loss(tmp_path, day):
    site = Site(tmp_path, "delta dt")
    site.run(5)
    before = site.c.files()
    site.c.overwrite(clicks(day)[:20], f"dt = '{march(day)}'")
    [file] = (Path(each) for each in site.c.files() if each not in before)
    content = file.read_bytes()
    file.write_bytes(bytes(len(content)))
    site.r.append(retrievals(5))
    site.c.append(clicks(5))
    assert (site.restated(6, code=4), file.name in site.said) == ([5], True)
    assert [each for each, row in site.status(6).items() if row["status"] != "published"] == [day]
    assert [Path(row["file"]) for row in site.records("logs") if row["state"] == "refused"] == [file]
    assert (site.restated(6, code=4), site.daily()[day]) == ([], (24, 24))
    file.write_bytes(content)
    assert (site.restated(6), site.daily()[day]) == ([day], (20, 20))


def test_a_file_that_reaches_into_a_refused_day_counts_once_on_its_other_days(tmp_path):
    site = Site(tmp_path, "delta")
    site.run(5)
    site.c.delete("user_id = 'u5'")
    site.c.append([event._replace(item=None) for event in clicks(4)])
    assert site.restated(code=4) == [1, 2, 3]
    site.c.delete("item_id is null")
    assert (site.restated(), site.daily()) == ([4], dict.fromkeys((1, 2, 3, 4), (23, 23)))
    site.c.delete("user_id = 'u6'")
    site.c.append([event._replace(item=None) for event in clicks(4)])
    assert site.restated(code=4) == [1, 2, 3]
    site.c.table.restore(2)
    assert (site.restated(), site.daily()) == ([1, 2, 3], dict.fromkeys((1, 2, 3, 4), (23, 23)))


def test_the_files_of_a_table_that_has_lost_its_log_are_not_read_as_plain_files(tmp_path):
    site = Site(tmp_path, "delta dt")
    site.c.delete("user_id = 'u5'")
    site.run(5)
    shutil.rmtree(site.path("c/_delta_log"))
    for _ in range(2):
        assert (site.restated(code=4), "its metadata is gone" in site.said) == ([], True)
    shutil.rmtree(site.c.path)
    site.c.append(clicks(1, 2, 3, 4))
    assert site.restated() == [1, 2, 3, 4]


def test_days_before_a_tables_first_row_wait_though_no_file_is_opened(tmp_path):
    site = Site(tmp_path, "delta dt", (8, 9))
    site.r.append(retrievals(1, 2))
    site.run(code=3)
    assert site.daily() == {}


def test_tables_without_rows_wait(project):
    project.set(retrieved=Delta(project.path("r")).append([]).log, relevant={"click": Iceberg(project, "c").log})
    assert "has no rows for 2026-03-01" in project.run(code=3)


def test_a_commit_in_the_middle_of_a_run_is_seen_by_the_next(tmp_path, monkeypatch):
    site, profiles = Site(tmp_path, "delta dt", (1, 2)), Reader.profiles
    site.set(stages={"sent": site.r.log | {"kept_days": 30}})

    def committing(self, source, parts):
        site.r.delete("user_id = 'u5'")
        return profiles(self, source, parts)

    with monkeypatch.context() as patch:
        patch.setattr(Reader, "profiles", committing)
        site.run(3)
    assert set(site.rows("select stage, covered from recall_metrics where provider = '(all)'")) == {
        ("retrieved", 24),
        ("sent", 24),
    }
    assert site.restated(3) == [1, 2]
    assert site.daily() == {1: (23, 24), 2: (23, 24)}


def test_attributes_follow_their_table(project):
    users = Delta(project.path("u"), ["device"]).append(
        [Event("u", "i", on(1), device="web"), Event("v", "i", on(1), device="app")]
    )
    project.set(attributes={"users": users.log | {"keep": ["device"]}}, segments=["device"], lookback_days=0)
    project.clicks(*(f"{user},{day},{on(day)}" for user in "uv" for day in (1, 2)))
    project.retrieved(*(f"u,{day},p,{on(day, 8)}" for day in (1, 2)))
    project.run(2)
    users.delete("device = 'app'")
    project.run(3)
    segments = project.rows("select distinct day, segment from recall_metrics where dimension = 'device' order by 1, 2")
    assert [segment for _, segment in segments] == ["app", "web", "(unknown)", "web"]


def test_files_can_move_into_a_table_and_give_the_same_rows(tmp_path):
    site = Site(tmp_path, "delta dt")
    site.retrieved(*(f"{e.user},{e.item},p,{e.time}" for e in retrievals(1, 2, 3, 4)))
    site.set(retrieved={"path": "retrieved.csv", "complete": True}).run(5)
    published = site.published()
    site.set(retrieved=site.r.log).run(5)
    assert site.published() == published
