"""What the page says of logs that are tiny, broken or odd. Only what must be drawn needs a browser."""

import html
import random
import re
import shutil

import pytest

import recall
from recall.report import data
from recall.report.first_screen import headline, ranking
from recall.report.page import render_report
from support.project import CHECKOUT, CLICKS, at, filler, march

pytestmark = pytest.mark.slow

MARKUP = "</script><img src=x onerror=alert(1)>"
VIEWS = ("providers", "losses", "experiments", "health", "overview")


def sections(project, **days):
    """The text of each section, for the choice that the page opens with."""
    page = render_report(project.settings, **days).html
    found = re.findall(r'<section id="([^"]+)"[^>]*>(.*?)</section>', page, re.DOTALL)
    plain = ((name, re.sub(r"<[^>]+>", " ", re.sub("</?(time|bdi|code)>", "", own))) for name, own in found)
    return {name: " ".join(html.unescape(own).replace(" – ", "..").split()) for name, own in plain}


def written(project):
    project.recall("report --out", project.path("report.html"))
    return project.path("report.html")


def world(project, days, users, covering, clicked="12:00", retrieved="08:00"):
    """Each user clicks a new item each day. `covering(dice, day, user)` names the providers that retrieved it."""
    dice, pairs = random.Random(1), [(day, user) for day in range(2, days + 2) for user in range(users)]
    project.clicks(*(f"u{user},i{day},{at(day, clicked)}" for day, user in pairs))
    rows = [f"u{user},i{day},{name},{at(day, retrieved)}" for day, user in pairs for name in covering(dice, day, user)]
    others = [f"u{user},other,p,{at(day, '07:00')}" for day, user in pairs]
    project.retrieved(*filler(1), *others, *rows, *(f"x,i{day},p,{at(day, '07:00')}" for day in range(2, days + 2)))
    return project.set(end=march(days + 1))


def by_chance(**shares):
    return lambda dice, *_: [name for name, share in shares.items() if dice.random() < share]


def test_a_missing_day_is_shaded_and_counted_alike_everywhere(on_both, chromium):
    on_both.set(retrieved={"path": "r/{day}.csv"}, end=march(12)).clicks(
        *(f"u,{day},{at(day)}" for day in range(2, 13))
    )
    for day in {*range(1, 13)} - {6, 12}:
        on_both.retrieved(f"u,{day},p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")
    on_both.run(13, code=3)
    waiting = on_both.column("select day from recall_days where status = 'waiting' order by day")
    assert waiting == [march(6), march(7), march(12)]

    chromium.open(written(on_both), "range=all")
    assert "Recall is waiting on 3 days." in chromium.text("#status")
    assert sorted(row[0] for row in chromium.cells("#publication")) == ["2026-03-06 – 2026-03-07", "2026-03-12"]
    assert "waiting" in chromium.text("#recall .legend")
    shaded = chromium.each(
        "#recall .span.c1",
        "[each.x, each.width].map(length => Math.round(length.baseVal.valueInSpecifiedUnits * 0.11))",
    )
    assert sorted(shaded) == [[4, 2], [10, 1]]
    assert len(chromium.each("#recall g.ink .line")) == 2


def test_one_day_is_drawn_clear_of_the_axes_on_a_scale_that_fits(project, reader):
    world(project, 1, 200, by_chance(p=0.08)).run()
    reader.open(written(project), width=390)
    assert reader.each("#recall circle", "each.getAttribute('cx')") == ["50%", "50%"]
    assert max(float(text[:-1]) for text in reader.each("#recall text", "each.textContent") if "%" in text) <= 20
    assert "A change needs 2 published days" in reader.text("#headline")


def test_markup_and_formulas_stay_text_and_long_names_are_whole(project, reader):
    long = [f"{'a_very_long_name_of_a_provider_' * 3}{end}" for end in ("v1", "v2")]
    project.set(relevant={"click": {"path": "clicks.csv", "keep": ["note"]}}, segments=["note"])
    project.set(attributes={"items": {"path": "jobs.csv"}}, stages={MARKUP: {"path": "retrieved.csv"}})
    project.write("jobs.csv", "item_id,title", f"a,{MARKUP}")
    project.write(
        "clicks.csv", f"{CLICKS},note,attributed_to", *(f"u{i},a,{at(2)},{MARKUP} & #%,{MARKUP}" for i in range(40))
    )
    project.retrieved(*(f"u1,a,{name},{at(1)}" for name in (MARKUP, "constructor", "=1+1", *long)), *filler(2))
    project.run()

    reader.open(written(project), width=390).choose("segment", f"note:{MARKUP} & #%").hover("#recall .plot")
    assert MARKUP in reader.until(lambda: reader.text("#recall .readout"))
    assert {MARKUP, "constructor", *long} <= {*reader.each("#recall .legend button")}
    for view in VIEWS:
        assert reader.follow(f"nav [data-view={view}]").cut_off() == []
    assert "\n'=1+1," in reader.follow("nav [data-view=providers]").download("#recall-by-provider .csv")
    assert reader.each("img") == []


def test_a_download_spells_names_as_the_commands_do(project, chromium):
    names = ["-1", "-1+1", "@a", "a;=1+1", "a\t=1", 'a"b,c', "\u0661=", "+\u0661"]
    project.clicks(f"u,a,{at(2)}")
    project.retrieved(*(f"""u,a,"{name.replace('"', '""')}",{at(1)}""" for name in names), *filler(2))
    project.run()
    saved = chromium.open(written(project), "view=providers").download("#recall-by-provider .csv")
    printed = project.recall("query --format csv", "select provider from recall_daily where provider <> '(all)'").out
    assert len(fields := printed.splitlines()[1:]) > len(names)
    assert [each for each in fields if f"\n{each}," not in saved] == []


def test_each_empty_section_says_what_would_fill_it(project):
    world(project, 1, 3, by_chance(p=0.5)).run()
    said = sections(project)
    for section, words in {
        "recall": "set signals and segments",
        "budget": "columns: {rank: ...}",
        "share": "attributed_to",
        "curves": "needs ranks",
        "forward": "waits for the 1 day after it",
        "funnel": "set stages",
        "patterns": "No pattern could be tested",
        "segments": "list it under segments",
        "other-experiments": "set assignments and experiments",
        "delays": "set signals",
    }.items():
        assert words in said[section]


def test_a_range_without_a_single_match_still_gives_a_report(project):
    project.clicks()
    project.retrieved(*filler(1, 2))
    project.run()
    assert "There were no matches" in sections(project)["headline"]
    assert "There were no matches" in project.recall("report --format markdown").out


def test_ties_are_told_beside_recall_until_they_are_mended(project):
    world(project, 2, 150, by_chance(slate=0.9), retrieved="12:00").run(4)
    said = sections(project)
    assert all("only tie with a retrieval" in said[name] for name in ("headline", "recall-by-provider", "misses"))
    assert "too late" not in said["findings"]
    project.set(min_lead_seconds=0).run(4)
    assert "tie with" not in sections(project)["headline"]


def test_recall_that_is_100_percent_by_construction_is_said_to_be_so_everywhere(project):
    pairs = [(day, user) for day in range(1, 6) for user in range(60)]
    project.clicks(*(f"u{user},i{day},{at(day)}" for day, user in pairs))
    project.write("retrieved.csv", f"{CLICKS},provider,rank", *(f"u{u},i{d},{at(d, '08:00')},p,1" for d, u in pairs))
    project.write("arms.csv", f"{CLICKS},experiment,variant", *(f"u{i},,{at(1)},x,{'ct'[i % 2]}" for i in range(60)))
    project.set(end=march(5), assignments={"path": "arms.csv"}, experiments={"x": {"control": "c", "start": march(2)}})
    commands = ("run", "summary", "compare --last 2", "budget 1", "evaluate --depth 1", "misses", "experiment x")
    for command in commands:
        assert "by construction" in project.recall(command, "--format", "json").err, command
    assert "by construction" in recall.open(project.config).summary()._repr_html_()
    said = sections(project)
    assert all("by construction" in said[name] for name in ("headline", "recall-by-provider", "budget"))


def test_the_reason_of_a_day_whose_rows_are_old_comes_with_its_recall(project):
    project.set(retrieved={"path": "r/{day}.csv"}, end=march(4)).clicks(*(f"u,{day},{at(day)}" for day in (2, 3, 4)))
    for day in range(1, 5):
        project.retrieved(f"u,{day},p,{at(day, '08:00')}", file=f"r/{march(day)}.csv")
    project.run(5)
    project.write(f"r/{march(4)}.csv", "wrong,header", "1,2")
    project.run(5, code=4)
    [reason] = project.column(f"select reason from recall_days where day = '{march(4)}'")
    said, first_words = sections(project), " ".join(reason.split()[:4])
    assert all(first_words in each for each in (said["headline"], said["publication"], project.recall("summary").out))


def test_the_five_clicks_of_the_manual_show_no_outage(project):
    blocks = re.findall(r"```(?:csv|yaml)\n(.*?)```", (CHECKOUT / "docs/concepts.md").read_text(), re.DOTALL)
    for name, text in zip(("clicks.csv", "retrievals.csv", "purchases.csv", "recall.yaml"), blocks, strict=True):
        project.path(name).write_text(text)
    project.run(9)
    assert "stopped" not in " ".join(sections(project).values())


def test_a_collapse_leads_the_first_screen_and_a_segment_that_it_spared_does_not_claim_it(project):
    world(project, 14, 200, lambda dice, day, user: by_chance(p=0 if day > 13 and user % 2 else 0.6)(dice))
    project.write("users.csv", "user_id,side", *(f"u{user},{'ab'[user % 2]}" for user in range(200)))
    project.set(attributes={"users": {"path": "users.csv", "keep": ["side"]}}, segments=["side"]).run(20)
    diagnosis = render_report(project.settings).opening
    whole, spared, hit = (headline(diagnosis, each) for each in diagnosis.data.segments)
    assert [(each.verdict, each.change_interval) for each in (whole, hit)] == [("fell", f"since {march(14)}")] * 2
    assert (spared.verdict != "fell", march(14) in " ".join(spared.sentences)) == (True, False)
    assert ranking(diagnosis).findings[0].leads


def test_a_provider_under_a_failed_check_is_not_said_to_add_nothing(project):
    world(project, 1, 400, lambda dice, _, user: ["main", "copy"][: 2 - user % 4] if user % 4 < 2 else [])
    with project.path("retrieved.csv").open("a") as file:
        file.writelines(f"u{user},i2,slow,{at(2, '13:00')}\n" for user in range(400))
    project.run()
    said = sections(project)
    assert "The provider slow retrieved many matches only after they happened" in said["headline"]
    assert "slow It is under a failed check." in said["recall-by-provider"]
    assert ("copy adds nothing alone" in said["findings"], "slow adds" in said["findings"]) == (True, False)


def test_the_funnel_names_its_own_days_and_days_past_the_end_never_mature(project):
    world(project, 6, 5, by_chance(p=0.5))
    shutil.copy(project.path("retrieved.csv"), project.path("sent.csv"))
    project.set(stages={"sent": {"path": "sent.csv", "end": march(4)}})
    project.set(signals={"bought": {"maturity_days": 2, "log": {"path": "clicks.csv"}}}).run(20)
    said = sections(project)
    assert said["funnel"].startswith("The funnel 2026-03-02..2026-03-04")
    assert "No stage is a bottleneck: none lowers precision by over 10% of itself, and beyond noise." in said["funnel"]
    assert "bought 2026-03-06..2026-03-07 will never mature" in said["publication"]
    assert "still maturing" not in said["publication"]


def test_an_experiment_shows_its_new_provider_and_its_primary_signal_and_keeps_to_its_days(project):
    world(project, 3, 1200, lambda dice, _, user: by_chance(p=0.3, new=0.3 * (user % 2))(dice))
    project.write(
        "arms.csv", "user_id,experiment,variant,timestamp", *(f"u{i},x,{'ct'[i % 2]},{at(1)}" for i in range(1200))
    )
    project.set(
        assignments={"path": "arms.csv"}, signals={"bought": {"maturity_days": 0, "log": {"path": "clicks.csv"}}}
    )
    project.set(experiments={"x": {"control": "c", "start": march(2), "primary": {"signal": "bought"}}}).run(5)
    said = sections(project)
    assert "t is better on overall recall for bought" in said["findings"]
    assert re.search(
        r"the primary metric overall recall for bought \+\S+ points \(\+\S+ to \+\S+\) better", said["experiment-1"]
    )
    assert re.search(r"recall of new \+\S+ points \(\+\S+ to \+\S+\) better", said["experiment-1"])
    assert "new It covers matches in only one arm of the experiment x: t." in said["recall-by-provider"]

    earlier = sections(project, end=project.settings.start.replace(day=3))
    assert "better" not in earlier["findings"]
    assert "It runs to 2026-03-04, past this report's last day, 2026-03-03" in earlier["experiment-1"]


def test_a_short_history_is_compared_in_halves_as_the_command_would(project):
    world(project, 9, 40, lambda dice, day, _: by_chance(p=0.7 if day < 7 else 0.2)(dice)).run(20)
    said = sections(project)["headline"]
    assert "the last 4 days are compared with the 4 before" in said
    assert project.recall("compare --last 4").out.splitlines()[-1] in said


@pytest.mark.parametrize("why", ["dataset_retention_days", "the report reads at most 100 matches"])
def test_without_the_single_matches_the_counts_stand_with_no_interval(project, monkeypatch, why):
    world(project, 8, 40, by_chance(p=0.5, q=0.2))
    if why.isidentifier():
        project.set(dataset_retention_days=2)
    else:
        monkeypatch.setattr(data, "MAX_POOLED_MATCHES", 100)
    project.run(10)
    covered = sum(covered for covered, _ in project.daily().values())
    said = sections(project)["headline"]
    assert f"320 matches, 2026-03-02..2026-03-09 {covered / 320:.1%} no interval" in said
    assert ("not tested" in said, why in said, "steady" in said) == (True, True, False)


def test_without_the_workspace_only_the_budget_is_lacking(project, tmp_path):
    world(project, 2, 10, by_chance(p=0.5)).set(warehouse=f"sqlite:///{tmp_path}/warehouse.sqlite").run(4)
    whole = sections(project)
    shutil.rmtree(project.settings.workspace)
    said = sections(project)
    assert said.pop("budget").endswith(".") and said == {name: whole[name] for name in whole if name != "budget"}
    assert "workspace" in sections(project)["budget"]
    assert not project.settings.workspace.exists()


def test_markdown_is_printed_or_written_and_keeps_names_as_text(project, monkeypatch):
    name = "[a](http://b) *c* <d>"
    world(project, 1, 400, lambda dice, _, user: ["main", name][: 2 - user % 4] if user % 4 < 2 else []).run()
    monkeypatch.chdir(project.folder)
    printed = project.recall("report --format markdown").out
    assert printed.startswith(
        "# Retrieval recall of test\n\n**Recall of 400 matches, 2026-03-02: 50.0%** (95% interval"
    )
    assert r"**The provider \[a\](http\://b) \*c\* \<d\> adds nothing alone.**" in printed
    assert project.recall("report --format markdown --out digest.md").out == ""
    assert project.path("digest.md").read_text() == printed
    assert not project.path("report.html").exists()
