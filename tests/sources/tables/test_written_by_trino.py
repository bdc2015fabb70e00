"""Neither Python library writes row-level deletes, so these come from Trino."""

from support.project import at


def test_position_deletes_and_a_renamed_column(project, trino):
    def execute(sql):
        return trino.execute(sql, "logs", "lake")

    def point_at_the_table():
        newest = max((trino.lake / "logs").glob("retrieved*/metadata/*.metadata.json"))
        return project.set(retrieved={"path": str(newest), "columns": {"time": "at_time"}})

    rows = ", ".join(
        f"('u', '{item}{day}', 'p', timestamp '{at(day, '08:00')} UTC')" for day in range(1, 5) for item in "ab"
    )
    execute("create schema logs")
    execute(
        "create table retrieved (user_id varchar, job varchar, provider varchar, at_time timestamp(6) with time zone) "
        "with (format = 'parquet', partitioning = array['day(at_time)'])"
    )
    execute(f"insert into retrieved values {rows}")
    execute("alter table retrieved rename column job to item_id")
    project.clicks(*(f"u,{item}{day},{at(day)}" for day in range(2, 5) for item in "ab"))
    point_at_the_table().run(5)
    execute("delete from retrieved where item_id = 'a3'")
    assert execute("""select max(element_at(summary, 'total-position-deletes')) from "retrieved$snapshots" """) == [
        ["1"]
    ]
    point_at_the_table().run(5)
    assert (project.daily(), project.revisions()) == ({2: (2, 2), 3: (1, 2), 4: (2, 2)}, {2: 1, 3: 2, 4: 1})
