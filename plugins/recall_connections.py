"""Turns the Airflow connection that the settings name into the warehouse's URL."""

from airflow.sdk import Connection
from airflow.sdk.exceptions import AirflowNotFoundException
from pydantic import SecretStr

from recall.core.errors import RecallError, UsageError
from recall.settings import Settings
from recall.settings.sections import AirflowConnection


def with_connection(settings: Settings) -> Settings:
    if not isinstance(settings.warehouse, AirflowConnection):
        return settings
    try:
        connection = Connection.get(settings.warehouse.connection)
    except AirflowNotFoundException:
        # Airflow raises the same for a lookup that timed out, so this is no UsageError, and is retried.
        raise RecallError(
            f"The connection {settings.warehouse.connection} was not found. "
            "Either it is not defined in Airflow, or the lookup failed or timed out."
        ) from None
    return settings.model_copy(update={"warehouse": _url_of(connection)})


def _url_of(connection: Connection) -> SecretStr:
    """Every extra is passed on. The warehouse refuses those that libpq does not know."""
    from sqlalchemy import URL

    if connection.conn_type == "sqlite":
        return SecretStr(f"sqlite:///{connection.host or connection.schema}")
    if not isinstance(extras := connection.extra_dejson, dict):
        raise UsageError(f"The extras of the connection {connection.conn_id} must be a JSON object.")
    options = {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in extras.items()
        if value not in (None, "")
    }
    address = (connection.login, connection.password, connection.host or None, connection.port, connection.schema)
    return SecretStr(
        URL.create(connection.conn_type or "", *address, query=options).render_as_string(hide_password=False)
    )
