"""`check` and `report` give a program what their commands give a person."""

import pytest

import recall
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
