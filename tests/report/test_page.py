"""The demo's page, from Postgres, in real browsers: its figures are those of the tables and of the commands."""

import csv
import io
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from recall.analysis.budget import budget
from recall.analysis.selection import Question
from recall.core.wording import percent, points
from recall.report.templates import templates

pytestmark = pytest.mark.xdist_group("demo")

VIEWS = ("overview", "providers", "losses", "experiments", "health")
DESKTOP, PHONE = 1280, 390
at_both_widths = pytest.mark.parametrize("width", [DESKTOP, PHONE])
TAGS = "[...each.querySelectorAll('.tag')].map(tag => tag.textContent)"
LAST_28 = "day between '2026-03-03' and '2026-03-30'"


@pytest.fixture(scope="module")
def report(demo, tmp_path_factory):
    file = tmp_path_factory.mktemp("report") / "report.html"
    demo.recall("report --out", file)
    return file


@pytest.fixture(scope="module")
def answers(demo):
    """What the commands say, by the address of the same choice."""

    def of(options, segment=None):
        return [
            {row["provider"]: row for row in demo.records(f"{command} {options}") if row.get("segment") == segment}
            for command in ("summary", "compare")
        ]

    narrow = "range=7&signal=application&segment=locale:fr_FR"
    return {"": of(""), narrow: of("--last 7 --signal application --by locale", "fr_FR")}


@at_both_widths
def test_recall_and_its_change_are_those_of_the_commands(report, answers, reader, width):
    for address, (summary, compare) in answers.items():
        overall, change = summary["(all)"], compare["(all)"]
        said = reader.open(report, address, width).text("#headline")
        assert f"Recall of {overall['matches']:,} matches" in said
        assert (
            f"{percent(overall['recall'])} 95% interval {percent(overall['ci_low'])} to {percent(overall['ci_high'])}"
            in said
        )
        assert (
            f"{points(change['change'])} points {change['verdict']} {points(change['ci_low'])} to {points(change['ci_high'])}"
            in said
        )

        rows = list(
            csv.DictReader(io.StringIO(reader.follow("nav [data-view=providers]").download("#recall-by-provider .csv")))
        )
        assert [row["provider"] for row in rows] == list(summary)
        for row in rows:
            own, change = summary[row["provider"]], compare[row["provider"]]
            for column, source, names in (
                ("recall", own, ("recall", "ci_low", "ci_high")),
                ("sole credit", own, ("sole_share", "sole_ci_low", "sole_ci_high")),
                ("change", change, ("change", "ci_low", "ci_high")),
            ):
                assert [float(row[column + end]) for end in ("", " low", " high")] == pytest.approx(
                    [source[name] for name in names], rel=1e-5
                )
        assert [row[:3] for row in reader.cells("#recall-by-provider")] == [
            [name, percent(own["recall"]), percent(own["sole_share"])] for name, own in summary.items()
        ]


def test_releases_are_marked_and_the_rules_are_those_of_the_table(demo, report, reader):
    reader.open(report, "range=all", DESKTOP)
    assert len(reader.until(lambda: reader.each("#recall line.release", "each.getAttribute('x1')"))) == 2
    stored = demo.rows(
        f"select reason, sum(lost), sum(sole) from recall_drops where signal = '(all)' and {LAST_28} "
        "group by reason order by 2 desc"
    )
    shown = reader.open(report, "view=losses", DESKTOP).cells("#drops")
    assert [row[:3] for row in shown] == [[name, f"{lost:,.0f}", f"{sole:,.0f}"] for name, lost, sole in stored]


@at_both_widths
def test_each_days_value_and_interval_are_those_of_the_tables(demo, report, reader, width):
    reader.open(report, "range=all", width).choose("signal", "positive_outcome").choose("segment", "locale:fr_FR")
    reader.press("#recall summary", "Enter")
    shown = reader.until(
        lambda: reader.each(
            "#recall tbody tr", "[...each.querySelectorAll('span, small')].map(part => part.textContent)"
        )
    )
    stored = demo.rows(
        "select day, provider, covered, matches, recall, ci_low, ci_high from recall_segments "
        "where signal = 'positive_outcome' and segment = 'fr_FR'"
    )
    assert sorted(shown) == sorted(
        [day, name, str(covered), str(matches), f"{recall:.1%}", f"{low:.1%} to {high:.1%}"]
        for day, name, covered, matches, recall, low, high in stored
    )
    assert "still maturing" in reader.text("#recall .legend")

    saved = csv.reader(io.StringIO(reader.open(report, "view=providers", width).download("#forward .csv")))
    assert next(saved) == ["day", "provider", "covered", "matches", "recall", "recall low", "recall high"]
    assert sorted((day, name, int(covered), int(matches)) for day, name, covered, matches, *_ in saved) == sorted(
        demo.rows(f"select day, provider, covered, matches from recall_forward where signal = '(all)' and {LAST_28}")
    )


@at_both_widths
def test_losses_and_experiments_are_those_of_the_tables(demo, report, reader, width):
    reader.open(report, "view=losses", width)
    passed = demo.rows(
        f"select stage, sum(passed) from recall_stages where signal = '(all)' and {LAST_28} group by stage, position order by position"
    )
    assert [row[:2] for row in reader.cells("#funnel .listing")] == [[stage, f"{count:,}"] for stage, count in passed]
    segments = demo.rows(
        f"select segment, sum(matches), sum(covered) from recall_segments where signal = '(all)' and provider = '(all)' and {LAST_28} group by dimension, segment"
    )
    assert sorted(row[:4] for row in reader.cells("#segments")) == sorted(
        [name, f"{matches:,}", f"{matches - covered:,}", percent(covered / matches)]
        for name, matches, covered in segments
    )

    reader.follow("#segments [data-segment='locale:de_DE']").follow("nav [data-view=losses]")
    missed = demo.rows(
        f"select reason, sum(missed) from recall_misses where signal = '(all)' and segment = 'de_DE' and {LAST_28} group by reason"
    )
    assert sorted(row[:2] for row in reader.cells("#misses")) == sorted(
        [name.replace("_", " "), f"{n:,}"] for name, n in missed
    )
    assert reader.text("#funnel .heading") == "The funnel not split by segment"

    [(difference, low, high)] = demo.rows(
        "select difference, sequential_low, sequential_high from recall_experiments where is_primary"
    )
    said = reader.follow("nav [data-view=experiments]").text("#experiment-1")
    assert f"{difference * 100:+.2f} points ({low * 100:+.2f} to {high * 100:+.2f}) better" in said
    assert "treatment is better on overall recall" in said
    by_locale = demo.rows(
        "select segment, verdict from recall_experiment_segments where is_primary and dimension = 'locale'"
    )
    assert set(by_locale) <= {(row[0], row[-1]) for row in reader.cells("#experiment-1-segments")}
    assert by_locale


def test_the_budget_is_that_of_a_limited_search_which_comes_close_to_the_commands(demo, report, chromium):
    said = chromium.open(report, "view=providers").text("#budget")
    assert re.search(r"that budget covers \S+, which is \S+ of today's", said)
    size = re.search(r"best split of (\d+)", said)[1]
    assert "the search is limited" in said
    limited = budget(demo.settings, None, Question()).rows[0]["curve"]
    assert [row[:2] for row in chromium.cells("#budget .listing")] == [
        [str(row["candidates"]), percent(row["held_out_recall"])] for row in limited
    ]
    full = {row["candidates"]: row["held_out_recall"] for row in demo.records("budget", size)[0]["curve"]}
    gaps = [row["held_out_recall"] - full[row["candidates"]] for row in limited if row["candidates"] in full]
    assert len(gaps) > 5
    assert max(map(abs, gaps)) < 0.01


def test_the_address_holds_the_choice_and_back_undoes_it(report, reader):
    opening = reader.open(report).text("#headline")
    reader.choose("range", "7").follow("nav [data-view=losses]")
    assert reader.run("location.hash") == "#view=losses&range=7"
    shared = reader.text("#funnel")
    assert reader.back().back().text("#headline") == opening
    assert reader.each("select", "each.value") == ["28", "(all)", "all"]
    assert reader.open(report, "view=losses&range=7").text("#funnel") == shared
    assert reader.open(report, "view=nothing&range=3&segment=%zz").text("#headline") == opening
    assert reader.follow("#findings a").each(".view:not([hidden])", "each.id") == ["losses"]


@at_both_widths
def test_back_and_forward_return_to_the_scroll_position_and_the_link(report, reader, width):
    def place():
        return reader.run("[Math.round(scrollY), document.activeElement.dataset.segment ?? document.activeElement.id]")

    link = "#segments [data-segment='locale:de_DE']"
    reader.open(report, "view=losses", width).each("#misses details", "each.open = true")
    reader.each(link, "each.scrollIntoView({block: 'center'})")
    left_at, _ = place()
    assert left_at > 1000
    reader.follow(link)
    assert place() == [0, "headline"]
    reader.run("scrollTo(0, 120)")
    reader.until(lambda: reader.run("history.state?.scrollY") == 120)

    reader.back()
    assert place() == [left_at, "locale:de_DE"]
    reader.forward()
    assert place() == [120, "headline"]


def test_links_differ_from_the_text_around_them(report, chromium):
    look = "[getComputedStyle(each).textDecorationLine, getComputedStyle(each).color]"
    [[_, ink]] = chromium.open(report).each("body", look)
    looks = {tuple(each) for each in chromium.each("main a", look)}
    assert [(line, colour == ink) for line, colour in looks] == [("underline", False)]


def test_a_chart_names_the_signal_and_the_segment_that_it_follows(report, reader):
    def named(section):
        return {tuple(own) for own in reader.each(f"{section} figcaption", TAGS)}

    reader.open(report)
    assert named("main") == {()}
    reader.choose("signal", "application").choose("segment", "locale:fr_FR")
    assert named("#recall") == named("#misses") == {("signal: application", "locale: fr_FR")}
    assert named("#credit") == named("#forward") == {("signal: application",)}
    assert named("#curves") == named("#budget") == named("#delays") == {()}
    assert reader.each("#organic figcaption", TAGS) == [["signal: application"], []]  # The holdout's is of all matches.


def test_a_table_sorts_and_a_line_can_be_hidden(report, reader):
    reader.open(report, "view=providers")
    for is_descending in (True, False):
        reader.press("#recall-by-provider th:nth-child(3) button", "Enter")
        sole = reader.each("#recall-by-provider td:nth-child(3)", "+each.dataset.value")
        assert sole == sorted(sole, reverse=is_descending)
    lines = len(reader.each("#forward .line"))
    reader.click("#forward .legend button")
    assert len(reader.each("#forward .line")) == lines - 1


def test_the_nearest_day_shows_on_hover_and_by_keyboard(demo, report, reader):
    daily = dict(demo.rows("select day, recall from recall_daily where signal = '(all)' and provider = '(all)'"))
    reader.open(report, "range=7").hover("#recall .plot")
    assert reader.until(lambda: reader.text("#recall .readout")).startswith(
        f"2026-03-27 (all) {daily['2026-03-27']:.1%}"
    )
    reader.press("#recall .plot", "End")
    assert "The volume of similar_seekers fell" in reader.text("#recall .readout")
    reader.press("#recall .plot", "ArrowLeft")
    assert reader.text("#recall .readout").startswith(f"2026-03-29 (all) {daily['2026-03-29']:.1%}")


def test_a_tap_shows_the_nearest_day_and_it_stays(report, chromium):
    chromium.open(report, "range=7", PHONE).page.tap("#recall .plot", position={"x": 50, "y": 20})
    assert chromium.text("#recall .readout").startswith("2026-03-24 (all)")


@at_both_widths
def test_a_readout_moves_nothing_and_is_on_the_screen(report, reader, width):
    def layout():
        return reader.each(
            "#providers :is(section, .legend, summary)", "Math.round(each.getBoundingClientRect().top + scrollY)"
        )

    reader.open(report, "view=providers", width)
    before = layout()
    for section in ("#curves", "#share", "#forward"):
        reader.hover(f"{section} .plot")
        reader.until(lambda section=section: reader.text(f"{section} .readout"))
        [box] = reader.each(f"{section} .readout:not(:empty)", "each.getBoundingClientRect().toJSON()")
        assert layout() == before
        assert 0 <= box["top"] < box["bottom"] <= 900


def test_the_tap_after_a_tap_on_a_chart_is_not_lost(report, chromium):
    chromium.open(report, "range=7", PHONE).each("#recall", "each.scrollIntoView()")
    box = chromium.page.locator("#recall summary").bounding_box()
    chromium.page.tap("#recall .plot")
    chromium.page.touchscreen.tap(box["x"] + 20, box["y"] + 10)
    assert chromium.each("#recall details", "each.open") == [True]


def test_nothing_is_cut_off_on_a_phone(report, reader):
    reader.open(report, width=PHONE).each("details", "each.open = true")
    for view in VIEWS[::-1]:
        assert reader.follow(f"nav [data-view={view}]").cut_off() == []


def test_the_first_screen_holds_the_answer_and_five_findings_by_their_stakes(report, chromium):
    stakes = [int(each.replace(",", "")) for each in chromium.open(report).each("#findings .stake b")]
    assert (len(stakes), stakes) == (5, sorted(stakes, reverse=True))
    assert len(chromium.each("#findings .advice")) == 5
    assert "The volume of similar_seekers fell" in chromium.text("#status")
    assert chromium.each("#headline .sparkline .line")
    assert chromium.each("#findings li", "each.getBoundingClientRect().top")[-1] < 900


def test_every_chart_has_a_name_of_its_own_a_table_and_a_place_on_paper(report, chromium):
    names = chromium.open(report).each("figure [role=img]", "each.ariaLabel")
    assert len(set(names)) == len(names) == len(chromium.each("figure")) >= 20
    chromium.each("details", "each.open = true")
    chromium.until(lambda: all(chromium.each("figure", "!!each.querySelector('tbody tr')")))
    chromium.page.emulate_media(media="print")
    assert all(chromium.each("figure [role=img]", "each.offsetHeight > 0"))


@pytest.mark.parametrize(("width", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_it_passes_axes_checks(report, chromium, width, scheme):
    chromium.page.emulate_media(color_scheme=scheme)
    chromium.open(report, "range=7&segment=locale:fr_FR", width).each("details", "each.open = true")
    is_dark = chromium.run("parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128")
    assert is_dark == (scheme == "dark")
    for view in VIEWS:
        chromium.follow(f"nav [data-view={view}]")
        violations = Axe().run(chromium.page).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def test_the_waiting_page_gives_way_to_the_report_at_the_address_that_was_asked_for(report, chromium, tmp_path):
    file = tmp_path / "served.html"
    file.write_text(templates.get_template("index.html").render(index_url="/", names=None, problems=[], awaited="demo"))
    chromium.page.goto(f"{file.as_uri()}#view=losses")
    chromium.page.get_by_text("The report of demo is being made.").wait_for()
    Path(shutil.copy(report, tmp_path)).replace(file)
    chromium.page.locator("#funnel h2").wait_for()
    assert chromium.drawn().each(".view:not([hidden])", "each.id") == ["losses"]
