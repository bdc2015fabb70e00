"""A change in one log's scheme of ids, told from new visitors and from a real fall in recall."""

from datetime import date

import pytest

from recall.pipeline.validate.id_schemes import KnownIds, changed_scheme
from support.traffic import WHOLE, Site, clicks, retrievals

USUAL, DAY_OFF = KnownIds(5000, 1000, 900, 600), KnownIds(200, 40, 36, 24)


@pytest.mark.parametrize(
    ("own", "earlier", "role"),
    [
        pytest.param(USUAL._replace(users=10), [USUAL], "user", id="users"),
        pytest.param(USUAL._replace(items=6), [USUAL], "item", id="items"),
        pytest.param(USUAL._replace(users=10), [USUAL, DAY_OFF], "user", id="after a day off"),
        pytest.param(USUAL._replace(matches=1900), [USUAL], None, id="a wave of new visitors"),
        pytest.param(USUAL._replace(items=90), [USUAL], None, id="a real fall"),
        pytest.param(USUAL._replace(retrievals=50, users=9, items=6), [USUAL], None, id="an outage"),
        pytest.param(DAY_OFF._replace(users=0), [USUAL, DAY_OFF], None, id="a quiet day"),
        pytest.param(USUAL._replace(users=10), [USUAL, USUAL._replace(users=11)], None, id="after a forced day"),
    ],
)
def test_the_rule(own, earlier, role):
    said = changed_scheme(date(2026, 3, 9), own, {date(2026, 3, n): each for n, each in enumerate(earlier, 1)})
    assert (said and said.partition("have their ")[2].split()[0]) == role


@pytest.mark.slow
def test_every_day_of_new_ids_in_the_retrieved_log_is_blocked_until_it_is_forced(project):
    site = Site(project)
    site.deliver(1, 2, 3, 4)
    for day in (3, 4):
        rows = (row.partition(",") for row in retrievals(day))
        site.put(
            "r", day, [f"{int(user) * 7919:x}q,{rest}" if int(user) > 5 else f"{user},{rest}" for user, _, rest in rows]
        )
    site.run(5, code=4)
    assert (site.daily(), site.held()) == ({2: WHOLE}, {3: "blocked", 4: "blocked"})
    site.backfill(3, 3, 5, "--force")
    site.run(5)
    assert site.daily() == {2: WHOLE, 3: (4, 720), 4: (4, 720)}


@pytest.mark.slow
def test_a_quiet_day_whose_items_nobody_retrieved_gets_no_caution(project):
    site = Site(project)
    site.deliver(1, 2, 3)
    site.put("c", 3, [row.replace(",30", ",77") for row in clicks(3, range(12), users=1)])
    site.run(4)
    assert (site.daily()[3], site.rows("select * from recall_checks where not success")) == ((0, 12), [])
