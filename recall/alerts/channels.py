"""Sends through Apprise. A channel's URL is a secret, so a channel is only ever named by its place and service."""

import logging
import re
from typing import TYPE_CHECKING, NamedTuple

from recall.alerts.notifications import inert
from recall.core.errors import UsageError
from recall.core.fingerprint import fingerprint
from recall.settings import Settings

if TYPE_CHECKING:
    from apprise import Apprise


class Channel(NamedTuple):
    id: str
    name: str
    sender: "Apprise"

    def send(self, title: str, body: str, *, good_news: bool) -> str | None:
        """None, or why it failed."""
        from apprise import NotifyFormat, NotifyType

        said = _Complaints()
        logger = logging.getLogger("apprise")
        logger.addHandler(said)
        try:
            kind = NotifyType.SUCCESS if good_news else NotifyType.FAILURE
            sent = self.sender.notify(inert(body), inert(title), kind, body_format=NotifyFormat.TEXT)
        finally:
            logger.removeHandler(said)
        if sent:
            return None
        # Apprise's own words can quote the URL, so only an HTTP status is taken from them.
        status = re.search(r"error=(\d{3})\b", said.text)
        return (
            f"{self.name} answered with HTTP {status[1]}"
            if status
            else f"{self.name} could not be reached, or refused the message"
        )


class _Complaints(logging.Handler):
    text = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.text += record.getMessage()


def open_channels(settings: Settings) -> list[Channel]:
    """Checks every URL. It connects to nothing."""
    if not settings.alerts.notify:
        return []

    from apprise import Apprise, AppriseAsset

    logging.getLogger("apprise").propagate = False
    # With no image, no client is sent to fetch Apprise's logo.
    asset = AppriseAsset(
        app_id="Retrieval Recall",
        app_desc="Retrieval Recall",
        app_url="",
        image_url_mask="",
        image_url_logo="",
        image_path_mask="",
    )
    channels = {}
    for number, secret in enumerate(settings.alerts.notify, 1):
        url, sender = secret.get_secret_value().strip(), Apprise(asset=asset)
        service = Apprise.instantiate(url, asset=asset)
        if not service or not sender.add(service):
            raise UsageError(
                f"alerts.notify: channel {number} is not a URL that Apprise knows. "
                "Examples: slack://TokenA/TokenB/TokenC, mailtos://user:password@host, json://host/path for a webhook"
            )
        channels[url] = Channel(fingerprint(url), f"channel {number} ({service.service_name})", sender)
    return list(channels.values())
