import pytest

from support.project import CLICKS, at, filler

MARKUP = "</script><img src=x onerror=alert(1)>"
ROWS = "chart => chart.view.data('rows').map(row => [row.series, row.day ?? row.label ?? null, row.value])"


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a project's report. Any console message, dialog or request fails the test."""
    trouble = []

    def open_report(project, width=1200):
        file = tmp_path / "report.html"
        project.recall("report --out", file)
        page = browser.new_page(viewport={"width": width, "height": 900})
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: trouble.append(str(what)))
        page.on("request", lambda request: request.url == file.as_uri() or trouble.append(request.url))
        page.set_default_timeout(15_000)
        page.goto(file.as_uri())
        page.wait_for_selector("body[data-drawn]")
        return page

    yield open_report
    assert trouble == []


def drawn(page, section):
    page.wait_for_selector("body[data-drawn]")
    return page.eval_on_selector(f"#{section} .chart", ROWS)


@pytest.mark.xdist_group("demo")
def test_every_chart_draws_and_the_switches_show_the_warehouses_numbers(demo, visit):
    page = visit(demo)
    assert page.locator(".chart:has(canvas, svg)").count() == page.locator("figure").count() >= 15
    page.select_option("#recall [data-switch=signal]", label="positive_outcome")
    page.select_option("#recall [data-switch=segment]", label="locale: fr_FR")
    expected = demo.rows(
        "select provider, day, recall from recall_segments where signal = 'positive_outcome' and segment = 'fr_FR'"
    )
    rows = drawn(page, "recall")
    assert sorted(tuple(row) for row in rows if row[2] is not None) == sorted(expected)
    assert [value for name, _, value in rows if name == "(all)"][-21:] == [None] * 21

    passed = demo.column(
        "select sum(passed) from recall_stages where signal = 'positive_outcome' group by position order by position"
    )
    assert [row[2] for row in drawn(page, "funnel")] == [count / passed[0] for count in passed]
    assert f"{passed[0]:,}" in page.inner_text("#funnel .table:visible")
    page.click("#recall .legend button[data-series=keyword]")
    assert "keyword" not in {row[0] for row in drawn(page, "recall")}


@pytest.mark.xdist_group("demo")
def test_it_fits_a_phone(demo, visit):
    assert visit(demo, width=375).evaluate("document.documentElement.scrollWidth") == 375


def test_a_bare_project_shows_gaps_and_says_what_would_fill_each_section(on_both, visit):
    on_both.clicks(f"u,a,{at(2)}", f"u,b,{at(4)}", f"u,c,{at(6)}")
    on_both.retrieved(*filler(1, 2, 3, 5, 6), f"u,c,p,{at(5)}")
    on_both.run(7, code=4)
    page = visit(on_both)
    assert [value for name, _, value in drawn(page, "recall") if name == "(all)"] == [0, None, None, None, 1]
    for section, words in {
        "recall": "signals and segments",
        "share": "attributed_to",
        "funnel": "set stages",
        "curves": "rank",
        "misses": "attributes.items",
        "health": "empty_days",
        "findings": "blocked on",
    }.items():
        assert words in page.inner_text(f"#{section}")


def test_a_range_without_a_single_match_still_gives_a_report(project, visit):
    project.clicks()
    project.retrieved(*filler(1, 2))
    project.run()
    assert "no matches" in visit(project).inner_text("#findings")


def test_markup_in_names_shows_as_text(project, visit):
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["note"]}}, segments=["note"])
    project.set(attributes={"items": {"path": "jobs.csv"}}, stages={MARKUP: {"path": "retrieved.csv"}})
    project.write("jobs.csv", "item_id,title", f"a,{MARKUP}")
    project.write(
        "clicks.csv", f"{CLICKS},note,attributed_to", *(f"u{i},a,{at(2)},{MARKUP},{MARKUP}" for i in range(40))
    )
    project.retrieved(f"u1,a,{MARKUP},{at(1)}", f"u1,a,constructor,{at(1)}", *filler(2))
    project.run()
    page = visit(project)
    page.locator("#credit .mark-rect path").first.hover(force=True)
    assert MARKUP in page.inner_text("#vg-tooltip-element")
    assert MARKUP in page.inner_text("#recall .legend")
    assert page.locator("img").count() == 0
