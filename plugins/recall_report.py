"""A page in Airflow with the current report of each recommender, behind Airflow's login."""

from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlencode

from airflow.api_fastapi.app import get_auth_manager
from airflow.api_fastapi.auth.managers.models.resource_details import AccessView, DagDetails
from airflow.api_fastapi.core_api.security import GetUserDep, requires_access_view
from fastapi import Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.exceptions import HTTPException

from recall.core.errors import RecallError
from recall.plugins.recall_connections import with_connection
from recall.plugins.recall_discovery import Folder, load_folder
from recall.plugins.recall_plugin import INDEX, REPORT_PREFIX
from recall.settings import Settings

if TYPE_CHECKING:
    from recall.report.cache import PageCache


def _visible_to(user: Any) -> Folder:
    """Whoever may read a recommender's daily DAG may read its report. Problems are shown as import errors are."""
    folder, manager = load_folder(), get_auth_manager()
    recommenders = {
        file: settings
        for file, settings in folder.recommenders.items()
        if manager.is_authorized_dag(method="GET", details=DagDetails(id=f"recall_daily_{settings.name}"), user=user)
    }
    sees_problems = manager.is_authorized_view(access_view=AccessView.IMPORT_ERRORS, user=user)
    return Folder(recommenders, folder.problems if sees_problems else {})


def _uncached(html: str, status: int = 200) -> HTMLResponse:
    """A browser or a proxy must neither show an old report as current, nor keep one past the login."""
    return HTMLResponse(html, status, {"Cache-Control": "no-store"})


def _list_page(folder: Folder | None, *problems: str, status: int = 200, awaited: str = "") -> HTMLResponse:
    from recall.report.templates import templates

    html = templates.get_template("index.html").render(
        index_url=INDEX,
        names=[settings.name for settings in folder.recommenders.values()] if folder else None,
        problems=[*problems, *(folder.problems.values() if folder else ())],
        awaited=awaited,
    )
    return _uncached(html, status)


@cache
def _pages() -> "PageCache":
    from recall.report.cache import PageCache

    return PageCache(_render)


def _render(settings: Settings) -> str:
    from recall.report.page import render_report

    return render_report(settings, index_url=INDEX).html


@cache
def report_app() -> FastAPI:
    # The dependency guards routes only, so FastAPI's own pages are switched off.
    guard = [Depends(requires_access_view(AccessView.WEBSITE))]
    app = FastAPI(dependencies=guard, docs_url=None, redoc_url=None, openapi_url=None)

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> Response:
        if error.status_code in (401, 403) and not getattr(request.state, "user", None):
            back = urlencode({"next": INDEX + quote(request.path_params.get("name", ""), safe="")})
            return RedirectResponse(f"{INDEX.removesuffix(f'{REPORT_PREFIX}/')}/api/v2/auth/login?{back}")
        return _list_page(None, f"{error.detail}.", status=error.status_code)

    @app.get("/")
    def index(user: GetUserDep) -> HTMLResponse:
        return _list_page(_visible_to(user))

    @app.get("/{name}")
    def report(name: str, user: GetUserDep) -> HTMLResponse:
        folder = _visible_to(user)
        settings = next((each for each in folder.recommenders.values() if each.name == name), None)
        if not settings:
            return _list_page(folder, f"No recommender named {name} has settings that load.", status=404)
        try:
            page = _pages().latest(with_connection(settings))
        except RecallError as error:
            return _list_page(folder, str(error))
        return _uncached(page) if page else _list_page(None, status=202, awaited=name)

    return app
