"""`check` and `report` give a program what their commands give a person."""

import sys

import pytest
from IPython.core.formatters import DisplayFormatter

import recall
from recall.analysis.answer import Answer
from recall.analysis.wording.charts import intervals
from support.project import at, filler, march


@pytest.fixture
def site(project):
    project.clicks(f"u,a,{at(2)}", f"u,b,{at(2)}", f"v,c,{at(2)}")
    project.retrieved(f"u,a,p,{at(1)}", *filler(2))
    return project.set(end=march(2))


def test_check_gives_its_rows_and_the_commands_exit_code(site):
    found = recall.open(site.config).check()
    assert found.exit_code == 0
    assert found.to_pandas().query("subject == 'log'")["log"].tolist() == ["click", "retrieved"]

    site.write("taken", "")
    found = recall.open(site.set(workspace="taken/workspace").config).check()
    assert (found.exit_code, found.sentence, len(found.shown)) == (1, "", 3)
    assert found.notes[-1] in site.recall("check", code=1).err


def test_report_gives_the_document_and_writes_it_only_when_asked(site):
    site.run(3)
    project, files = recall.open(site.config), sorted(site.folder.glob("*"))
    assert project.report(format="markdown").text == site.recall("report --format markdown").out
    assert sorted(site.folder.glob("*")) == files

    report = project.report(site.path("new/page.html"), end=march(2))
    assert site.path("new/page.html").read_text() == report.text
    assert report.text.lower().startswith("<!doctype html>")
    assert "33.3%" in repr(report)
    with pytest.raises(recall.RecallError, match="format"):
        project.report(format="pdf")


@pytest.mark.parametrize("has_the_extra", [True, False])
def test_a_notebook_gets_the_tables_and_a_chart_with_or_without_the_extra(monkeypatch, has_the_extra):
    shown, chart = [], intervals([("p", 0.5, 0.4, 0.6)], "recall")
    monkeypatch.setattr("IPython.display.display", lambda forms, raw: shown.append(forms))
    pytest.importorskip("vl_convert") if has_the_extra else monkeypatch.setitem(sys.modules, "vl_convert", None)
    assert DisplayFormatter().format(Answer([{"recall": 0.5}], chart=chart)) == ({}, {})
    assert ("<table" in shown[0]["text/html"], "<svg" in shown[0]["text/html"]) == (True, has_the_extra)
    assert [each["application/vnd.vegalite.v5+json"] for each in shown[1:]] == ([] if has_the_extra else [chart])
