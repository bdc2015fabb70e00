import json

import pytest

from support.project import Project, at, filler

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("ids"))
    project.clicks(f"-123,-abc,{at(2)}", f"--x,-a=b-c,{at(2)}")
    project.retrieved(f"-123,-abc,p,{at(1)}", f"--x,-a=b-c,p,{at(1)}", *filler(2))
    project.run()
    return project


@pytest.mark.parametrize("words", ["-123 -abc --format json", "--format json -123 -abc", "-123 --format=json -abc"])
def test_an_id_may_start_with_a_minus_wherever_the_options_are(site, words):
    assert "Covered by p" in json.dumps(json.loads(site.recall(f"explain {words}").out))


@pytest.mark.parametrize("words", ["-- -123 -abc", "-123 -- -abc", "-- --x -a=b-c"])
def test_after_two_minuses_every_word_is_an_id(site, words):
    assert "Covered by p" in site.spawn(f"explain {words}").communicate()[0]


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("-123 -abc --formt json", "No such option: --formt"),
        ("--formt -123", "No such option: --formt"),
        ("-format json u i", "No such option: -f"),
        ("-123", "Missing argument"),
    ],
)
def test_a_misspelt_option_is_not_taken_for_an_id(site, words, problem):
    assert problem in site.recall(f"explain {words}", code=2).err
