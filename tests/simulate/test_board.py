import duckdb

from support.project import Project

SMALL = "simulate --days 12 --seekers 300 --end 2026-03-12"


def simulated(folder, *arguments):
    project = Project(folder)
    project.config.unlink()
    project.recall(SMALL, *arguments)
    return project


def contents(project):
    return {
        file.relative_to(project.folder): file.read_bytes() for file in project.folder.rglob("*.*") if file.is_file()
    }


def test_a_seed_decides_every_byte(tmp_path):
    first, again, other = (
        contents(simulated(tmp_path / name, "--seed", seed)) for name, seed in zip("abc", (1, 1, 2), strict=True)
    )
    assert first == again != other


def test_the_world_runs_through_the_pipeline_with_a_narrowing_funnel(tmp_path):
    project = simulated(tmp_path)
    project.run(13)
    covered = dict(
        project.rows(
            "select stage, sum(covered) from recall_metrics where direction = 'backward' and signal = '(all)' and provider = '(all)' and dimension = '(all)' group by 1"
        )
    )
    assert covered["retrieved"] > covered["filtered"] > covered["scored"] >= covered["ordered"] > covered["sent"] > 0
    assert list(project.daily("application")) == [8, 9]


def test_the_offline_retriever_answers_the_same_requests_from_jobs_already_posted_and_finds_more(tmp_path):
    project = simulated(tmp_path)
    assert "offline" not in project.config.read_text()
    logs, db = project.path("logs"), duckdb.connect().execute("set timezone = 'UTC'")
    db.read_parquet(f"{logs}/offline/*.parquet").create_view("offline")
    db.read_parquet(f"{logs}/retrievals/*/*.parquet").create_view("deployed")
    db.read_json(f"{logs}/apply_clicks/*.gz").create_view("clicks")
    db.read_csv(f"{logs}/jobs.csv").create_view("jobs")
    offline, deployed = (
        set(db.sql(f"select jobseeker_id, epoch(timestamp) from {log}").fetchall()) for log in ("offline", "deployed")
    )
    assert offline == deployed
    age = "timestamp::date - posted_at"
    assert db.sql(
        f"select min({age}), max({age}), min(rank), max(rank) from offline join jobs using (job_id)"
    ).fetchall() == [(0, 14, 1, 3)]
    covers = "exists (from {} r where (r.jobseeker_id, r.job_id) = (c.jobseeker_id, c.job_id) and r.timestamp < c.timestamp::timestamp)"
    gains = dict(
        db.sql(
            f"select c.timestamp::date - posted_at <= 7, avg(({covers.format('offline')} and not {covers.format('deployed')})::int) "
            "from clicks c join jobs using (job_id) group by 1"
        ).fetchall()
    )
    assert 0.2 > gains[True] > 2 * gains[False] > 0


def test_it_replaces_an_earlier_simulation_but_never_a_users_files(tmp_path):
    simulated(tmp_path / "simulated").recall(SMALL)
    own = Project(tmp_path / "own")
    assert "was not simulated" in own.recall(SMALL, code=2).err
    assert own.settings.name == "test"
