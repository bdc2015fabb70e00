"""A page in Airflow with the current report of each recommender, behind Airflow's login."""

from typing import Any

from airflow.api_fastapi.app import get_auth_manager
from airflow.api_fastapi.auth.managers.models.resource_details import AccessView, DagDetails
from airflow.api_fastapi.core_api.security import GetUserDep, requires_access_view
from airflow.plugins_manager import AirflowPlugin
from fastapi import Depends, FastAPI, HTTPException
from fastapi.responses import HTMLResponse

from recall.core.errors import RecallError
from recall.plugins.recall_discovery import load_folder
from recall.plugins.recall_operators import REPORT_PREFIX, report_url, with_connection
from recall.settings import Settings


def _app() -> FastAPI:
    # The dependency guards routes only, so FastAPI's own pages are switched off.
    guard = [Depends(requires_access_view(AccessView.WEBSITE))]
    app = FastAPI(
        dependencies=guard, docs_url=None, redoc_url=None, openapi_url=None, default_response_class=HTMLResponse
    )

    def visible_to(user: Any) -> dict[str, Settings]:
        """Whoever may read a recommender's daily DAG may read its report."""
        may_read = get_auth_manager().is_authorized_dag
        return {
            settings.name: settings
            for settings in load_folder().recommenders.values()
            if may_read(method="GET", details=DagDetails(id=f"recall_daily_{settings.name}"), user=user)
        }

    @app.get("/")
    def index(user: GetUserDep) -> str:
        from recall.report.page import render_index

        return render_index(list(visible_to(user)))

    @app.get("/{name}")
    def report(name: str, user: GetUserDep) -> str:
        from recall.report.page import render_index, render_report

        visible = visible_to(user)
        if name not in visible:
            raise HTTPException(404, "There is no such recommender.")
        try:
            return render_report(with_connection(visible[name])).html
        except RecallError as error:
            return render_index(list(visible), problem=str(error))

    return app


class RecallPlugin(AirflowPlugin):
    name = "retrieval_recall"
    fastapi_apps = [{"name": "Retrieval recall", "app": _app(), "url_prefix": REPORT_PREFIX}]  # noqa: RUF012
    external_views = [  # noqa: RUF012
        {"name": "Recall", "href": report_url(""), "destination": "nav", "url_route": "recall"}
    ]
