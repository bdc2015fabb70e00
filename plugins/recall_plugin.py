"""The package's entry point in Airflow. Every process of Airflow loads it, so it imports little."""

from typing import Any
from urllib.parse import urlsplit

from airflow.plugins_manager import AirflowPlugin
from airflow.sdk import conf

REPORT_PREFIX = "/recall"


def report_url(recommender: str) -> str:
    return f"{conf.get('api', 'base_url', fallback='').rstrip('/')}{REPORT_PREFIX}/{recommender}"


# With no host, so that the login's cookie is sent under whichever name the browser knows the server.
INDEX = urlsplit(report_url("")).path


class RecallPlugin(AirflowPlugin):
    name = "retrieval_recall"
    external_views = [{"name": "Recall", "href": INDEX, "destination": "nav", "url_route": "recall"}]  # noqa: RUF012

    @property
    def fastapi_apps(self) -> list[Any]:  # type: ignore[override]
        from recall.plugins.recall_report import report_app

        return [{"name": "Retrieval recall", "app": report_app(), "url_prefix": REPORT_PREFIX}]
