"""What a web server gets while a page is being made."""

import threading

import pytest

from recall.core.errors import RecallError
from recall.report.cache import PageCache
from recall.report.page import render_report
from support.project import at, filler, march

HIDDEN_NOTICE = 'id="outdated" hidden'


@pytest.fixture
def site(on_both):
    on_both.clicks(f"u,a,{at(2)}", f"u,b,{at(3)}", f"v,b,{at(3)}")
    on_both.retrieved(f"u,a,p,{at(2, '08:00')}", *filler(1, 2, 3))
    on_both.set(end=march(3)).run(3)
    return on_both


def current(pages, settings):
    return next(page for _ in range(120) if HIDDEN_NOTICE in (page := pages.latest(settings) or ""))


def test_the_last_page_is_served_with_a_notice_while_the_next_is_made(site):
    allowed = threading.Semaphore(0)

    def render(settings):
        assert allowed.acquire(timeout=120)
        return render_report(settings).html

    pages = PageCache(render)
    assert pages.latest(site.settings) is None
    allowed.release()
    first = current(pages, site.settings)
    assert pages.latest(site.settings) is first

    site.run(4)
    assert pages.latest(site.settings) == first.replace(HIDDEN_NOTICE, "")
    allowed.release()
    assert "Recall of 3 matches" in current(pages, site.settings)


def test_a_failure_is_told_and_the_next_request_tries_again(site):
    failures = [RecallError("The warehouse went away.")]

    def render(_):
        if failures:
            raise failures.pop()
        return HIDDEN_NOTICE

    pages = PageCache(render)
    with pytest.raises(RecallError, match="went away"):
        current(pages, site.settings)
    assert current(pages, site.settings) == HIDDEN_NOTICE
