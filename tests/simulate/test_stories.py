"""The analysis finds what the simulated world plants, and nothing once it is switched off."""

from dataclasses import fields

import pytest

from recall.report.data import read_report_data
from recall.report.diagnosis import Diagnosis
from recall.report.findings import findings
from recall.simulate.world import Stories
from support.boards import simulated_board

pytestmark = pytest.mark.slow


def diagnose(project):
    return Diagnosis(read_report_data(project.settings, None, None))


@pytest.mark.xdist_group("demo")
def test_every_planted_story_is_found(demo):
    diagnosis = diagnose(demo)
    said = "\n".join(map(str, findings(diagnosis)))
    embedding = next(each for each in diagnosis.movements if each.provider == "embedding")
    assert embedding.recall.after > 1.25 * embedding.recall.before
    assert not embedding.share.moved
    for words in (
        "The recall of embedding rose",
        "sequence is new",
        "filtered is a bottleneck",
        "sponsored adds nothing alone",
    ):
        assert words in said

    assert demo.rows("select distinct cause_id, resolved_on from recall_incidents") == [(1, None)]
    assert "open since 2026-03-29. The volume of similar_seekers fell" in said

    assert "treatment is better on overall recall" in said
    assert "The change is in embedding. The gain no longer shows at stage filtered." in said
    assert demo.column(
        "select distinct verdict from recall_experiments where variant = 'treatment' and metric <> 'recall'"
    ) == ["inconclusive"]

    retrieved, *stages = diagnosis.funnels["positive_outcome"]
    assert [stage.share_of_retrieved for stage in stages] == pytest.approx([0.31, 0.10, 0.09, 0.03], rel=0.25)
    assert stages[0].precision / retrieved.precision == pytest.approx(0.5, abs=0.1)
    assert [stage.bottleneck for stage in stages] == [True, False, False, False]
    assert {pattern.pattern for pattern in diagnosis.patterns} == {
        'the title has "apprentice"',
        *(f"item_age is {band} days" for band in ("0", "1-2", "3-7")),
    }


def test_nothing_is_found_in_a_world_without_them(tmp_path):
    stories = Stories(**{field.name: False for field in fields(Stories)})
    diagnosis = diagnose(simulated_board(tmp_path, days=36, stories=stories))
    *headlines, holdout = [finding.headline for finding in findings(diagnosis)][1:]
    assert holdout.startswith("The unbiased reading")
    assert headlines == [
        "No provider's recall changed beyond noise from the range's start to its end.",
        "No stage lowers precision beyond noise.",
        "No kind of match is missed beyond chance.",
        "In embedding_v2, treatment is inconclusive on overall recall.",
    ]
