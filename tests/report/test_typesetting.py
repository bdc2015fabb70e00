"""Users' names among the report's own words."""

import pytest

from recall.core.bidi import RIGHT_TO_LEFT_WORDS
from recall.report.templates import templates
from support.project import CLICKS, at, filler, march

HEBREW, ARABIC = "דומים", "مدينة القاهرة"
# Gives the text if a digit or a Latin letter stands left of the one before it, on the same line.
IF_SCRAMBLED = """(() => {
  const [walker, range] = [document.createTreeWalker(each, NodeFilter.SHOW_TEXT), new Range()];
  let last = null;
  while (walker.nextNode()) for (const {index} of walker.currentNode.data.matchAll(/[a-z0-9]/gi)) {
    range.setStart(walker.currentNode, index);
    range.setEnd(walker.currentNode, index + 1);
    const box = range.getBoundingClientRect();
    if (last && Math.abs(box.top - last.top) < 4 && box.left < last.left) return each.textContent;
    last = box;
  }
})()"""


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("café fell by 3 points", []),
        (f"where city is {ARABIC}, 2026-03-02", [ARABIC]),
        (f"{HEBREW}, {ARABIC} and {HEBREW}_v2 (4)", [HEBREW, ARABIC, f"{HEBREW}_v2"]),
        (f'{HEBREW}"{HEBREW} 12', [f'{HEBREW}"{HEBREW}']),
        ("a\N{RIGHT-TO-LEFT OVERRIDE}b fell", ["a\N{RIGHT-TO-LEFT OVERRIDE}b"]),
    ],
)
def test_each_right_to_left_name_is_found_whole(text, names):
    assert RIGHT_TO_LEFT_WORDS.findall(text) == names


def test_only_a_command_in_backticks_becomes_code():
    typeset = templates.filters["typeset"]
    assert typeset(f"`recall run` <{HEBREW}> `x`") == f"<code>recall run</code> &lt;<bdi>{HEBREW}</bdi>&gt; `x`"


@pytest.fixture
def site(project):
    pairs = [(day, user) for day in range(2, 12) for user in range(60)]
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["city"]}}, segments=["city"], end=march(11))
    project.write("clicks.csv", f"{CLICKS},city", *(f"u{user},i{day},{at(day)},{ARABIC}" for day, user in pairs))
    rows = [f"u{user},i{day},{HEBREW},{at(day, '08:00')}" for day, user in pairs if user < (40 if day < 7 else 10)]
    project.retrieved(*rows, *filler(*range(1, 12)))
    project.run(12)
    return project


@pytest.mark.slow
def test_right_to_left_names_leave_the_dates_and_numbers_beside_them_in_order(site, reader):
    def scrambled():
        return [each for each in reader.each("p, h2, h3, figcaption, td, th, .label", IF_SCRAMBLED) if each]

    site.recall("report --out", file := site.path("report.html"))
    for width in (1280, 390):
        reader.open(file, width=width).choose("segment", f"city:{ARABIC}").hover("#recall .plot")
        assert HEBREW in reader.until(lambda: reader.text("#recall .readout"))
        assert ARABIC in reader.text("#headline h2")
        reader.each(".view", "each.hidden = false")
        assert scrambled() == []
    reader.each("bdi", "each.replaceWith(each.textContent)")
    assert scrambled()


@pytest.mark.slow
def test_markdown_has_the_table_of_providers_with_the_numbers_of_summary(site):
    printed = site.recall("report --format markdown").out
    head, _, *rows = (line[2:-2].split(" | ") for line in printed.splitlines() if line.startswith("|"))
    assert head[:3] == ["provider", "recall", "sole credit"]
    summary = site.records("summary")
    assert [row[1].split()[0] for row in rows] == [f"{row['recall']:.1%}" for row in summary]
    assert rows[1][0].startswith(f"\N{FIRST STRONG ISOLATE}{HEBREW}\N{POP DIRECTIONAL ISOLATE}")
