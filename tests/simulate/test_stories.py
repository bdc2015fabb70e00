"""The analysis finds what the simulated world plants, and nothing once it is switched off."""

from dataclasses import fields

import pytest

from recall.report.data import read_report_data
from recall.report.diagnosis import Diagnosis
from recall.report.first_screen import status
from recall.simulate.world import Stories
from support.boards import simulated_board

pytestmark = pytest.mark.slow


def diagnose(project):
    """Over all its days."""
    data = read_report_data(project.settings)
    return Diagnosis(data, data.ranges[-1], "(all)")


@pytest.mark.xdist_group("demo")
def test_every_planted_story_is_found(demo):
    diagnosis = diagnose(demo)
    said = "\n".join([*map(str, diagnosis.findings), *status(diagnosis.data).incidents])
    embedding = diagnosis.figures().changes["embedding"]
    assert embedding["after"] > 1.25 * embedding["before"]
    earlier, later = demo.column(
        "select 1.0 * sum(attributed) filter (where provider = 'embedding') / sum(attributed) from recall_providers "
        "where signal = '(all)' group by day >= '2026-03-03' order by day >= '2026-03-03'"
    )
    assert later == pytest.approx(earlier, rel=0.2)
    for words in (
        "The recall of embedding rose",
        "sequence was added",
        "filtered is a bottleneck",
        "The rule enough_applicants dropped",
        "by value changes the providers' order",
        "new similarity index (similar_seekers) on 2026-03-29",
        "sponsored adds nothing alone",
    ):
        assert words in said

    assert demo.rows("select distinct cause_id, resolved_on from recall_incidents") == [(1, None)]
    assert "Open since 2026-03-29. The volume of similar_seekers fell" in said

    assert [each for each in diagnosis.findings if "incident" in str(each)] == []
    assert "Next:" in status(diagnosis.data).incidents[0]

    assert "treatment is better on overall recall" in said
    assert "Recall is higher for the provider embedding. The gain no longer shows at stage filtered." in said
    assert demo.column(
        "select distinct verdict from recall_experiments where variant = 'treatment' and metric <> 'recall'"
    ) == ["inconclusive"]

    retrieved, *stages = Diagnosis(diagnosis.data, diagnosis.range, "positive_outcome").funnel.stages
    assert [stage.share_of_retrieved for stage in stages] == pytest.approx([0.31, 0.10, 0.09, 0.03], rel=0.25)
    assert stages[0].precision / retrieved.precision == pytest.approx(0.5, abs=0.1)
    assert [stage.bottleneck for stage in stages] == [True, False, False, False]
    assert {pattern.pattern for pattern in diagnosis.recent.patterns} == {
        'the title has "apprentice"',
        *(f"item_age is {band} days" for band in ("0", "1-2", "3-7")),
    }


def test_nothing_is_found_in_a_world_without_them(tmp_path):
    stories = Stories(**{field.name: False for field in fields(Stories)})
    diagnosis = diagnose(simulated_board(tmp_path, days=36, stories=stories))
    assert [finding.headline for finding in diagnosis.findings] == [
        "In embedding_v2, treatment is inconclusive on overall recall."
    ]
