"""Stored history is found by these fingerprints, so a change to any of them orphans what users have."""

import json

from recall.core.fingerprint import fingerprint
from support.project import at, filler, march

EVERY_KEY = {
    "path": "r/{day}.csv",
    "format": "csv",
    "columns": {"user": "Seeker", "item": "jobs"},
    "provider": "p",
    "where": "score > 1",
    "timezone": "Asia/Tokyo",
    "time_format": "%d/%m/%Y %H:%M",
    "encoding": "cp1252",
    "item_separator": "|",
    "first_rank": 0,
}
QUERY = {"url": "postgresql://me:pw@db/crm", "query": "select * from c where t >= :start and t < :end", "keep": "a"}


def test_the_hash_itself():
    assert fingerprint("a", 1, None, [2.5, ("b",)]) == "33ba5529cdd47b25335b53d0"


def test_the_ids_and_settings_of_sources(project):
    items = {"items": {"path": "jobs.csv", "keep": ["b"]}}
    project.set(retrieved=[EVERY_KEY, {"path": "r/{day}.csv"}], relevant={"click": QUERY}, attributes=items)
    sources = [source for log in project.set(segments=["item_age"]).settings.logs for source in log.sources]
    assert [(source.id, source.events_hash, source.reader_hash) for source in sources] == [
        ("d43ad46887a7099f58d576c0", "e92d418bd5e0d93865b0c9bb", "95ff970cbe326685dd9e1f96"),
        ("25846b57f7c54edd0e4c759e", "fdcda5f9e23c1bcec4575f60", "31e9d0d558413deb81080cb0"),
        ("2f924ca20e2ced9209af4644", "dd8d85f249d9903e17d267c0", "f7d791cfdf9c9f5e5897466e"),
        ("78d36c3ce2f5bedd7312e0f9", "917e8070ee98973dbc643be4", "cdc519d2efd72be5ec3a1ec0"),
    ]


def test_units_partitions_and_experiments(project):
    project.clicks(f"u,a,{at(2)}", f"v,b,{at(2)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2))
    project.write("arms.csv", "user_id,experiment,variant,timestamp", f"u,e,a,{at(1)}", f"v,e,b,{at(1)}")
    project.set(
        signals={"reply": {"maturity_days": 0, "log": {"path": "clicks.csv"}}},
        assignments={"path": "arms.csv"},
        experiments={"e": {"control": "a", "start": march(2), "split": {"a": 1, "b": 1}}},
    ).run()
    [(unit, settings_key, sources)] = project.rows(
        "select fingerprint, settings_key, sources from recall_units where kind = 'backward' and signal = 'reply'"
    )
    partitions = [json.loads(sources)[kind][0] for kind in ("matches", "touches", "signals")]
    [question] = project.column("select question from recall_experiment_status")
    assert [unit, *settings_key.split(":")[:2], *partitions, question] == [
        "adda6d0fb4048e2a1ee4d414",
        "90d674be6a4cae93d8fa401e",
        "b23d2e41b2f2a041765bb358",
        "matches/efcca217f718d0294150de7f",
        "touches/68bad2a9d10fe76d03c68dfb",
        "signals/9cbc5f60b1d3db1fd16b5be5",
        "7607c72677d33575523da493",
    ]
