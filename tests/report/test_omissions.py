"""What the page says of that which it does not show."""

import pytest

import recall
from recall.report.templates import templates
from support.project import at, filler, march

pytestmark = pytest.mark.slow


def test_charts_say_that_they_leave_providers_out_and_overlap_looks_at_them_all(project, chromium):
    """Provider n covers 30 - n users of its own, and the last covers only 5 of the first's."""
    rows = [f"u{n}-{user},a,p{n},{at(2, '08:00')}" for n in range(13) for user in range(30 - n)]
    project.clicks(*(f"{row.split(',')[0]},a,{at(2)}" for row in rows))
    project.retrieved(*rows, *(f"u0-{user},a,last,{at(2, '08:00')}" for user in range(5)), f"x,x,p0,{at(1)}")
    project.set(end=march(2)).run(3)
    project.recall("report --out", file := project.path("report.html"))

    chromium.open(file, "view=providers", 390)
    assert len(chromium.cells("#recall-by-provider")) == 1 + 14
    assert len(chromium.each("#credit figure:first-child .label")) == 12
    assert all("12 of the 14 providers" in chromium.text(section) for section in ("#credit", "#curves", "#recall"))
    assert "also covered by last" in chromium.text("#credit figure:last-child .row:first-child")


def test_a_recommender_with_no_rows_is_given_the_reason(project, chromium):
    project.set(retrieved={"path": "r/{day}.csv"}, end=march(9)).clicks(*(f"u,a{day},{at(day)}" for day in (2, 3)))
    project.retrieved(*filler(1), file=f"r/{march(1)}.csv")
    project.run(3, code=3)
    with pytest.raises(recall.RecallError) as refused:
        recall.open(project.config).report()

    listing = templates.get_template("index.html")
    chromium.page.set_content(listing.render(index_url="/", names=[], problems=[str(refused.value)], awaited=""))
    [reason] = project.column("select reason from recall_days")
    assert chromium.text(".caveat").endswith(reason.replace("`", ""))
