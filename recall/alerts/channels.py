"""Sends through Apprise. A channel's URL is a secret, so a channel is only ever named by its place and service."""

import copy
import logging
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from recall.alerts.incidents import CHANNEL_BROKEN
from recall.alerts.notifications import DIGEST, OPENED, RESOLVED, inert
from recall.core.errors import UsageError
from recall.core.fingerprint import fingerprint
from recall.core.process import silenced
from recall.settings import Settings

_RECIPIENTS = {"NotifySlack": "channels", "NotifyNtfy": "topics"}
"""Where a plugin of Apprise keeps its recipients, if not in `targets`."""
_MARGIN = 16
"""Room for what a service puts around a title."""


class Message(NamedTuple):
    title: str
    body: str
    key: str
    """The same for all messages about one cause, so that a pager's incident can be closed."""
    resolves: bool = False
    kind: str | None = None
    """That of the cause's first incident, or `digest`, or `test`."""
    incident_id: int | None = None

    @property
    def is_digest(self) -> bool:
        return self.kind == DIGEST

    @property
    def fields(self) -> dict[str, Any]:
        """What a JSON webhook gets beside the text."""
        status = None if self.is_digest else RESOLVED if self.resolves else OPENED
        return {"incident_id": self.incident_id, "kind": self.kind, "status": status, "key": self.key}


class Channel(NamedTuple):
    """One recipient. A URL that lists several gives a channel for each, so a bad one repeats nothing to the rest."""

    id: str
    url_id: str
    name: str
    kinds: Collection[str]
    service: Any
    """Apprise's plugin."""
    is_pager: bool
    only_opens: bool
    """It is a pager that cannot be closed, so any further message would page again."""

    @silenced("apprise")
    def send(self, message: Message) -> str | None:
        """None, or why it failed."""
        from apprise import Apprise, NotifyFormat, NotifyType

        from recall.alerts import pagers

        service, said = copy.copy(self.service), _Complaints()
        if type(service).__name__ == "NotifyJSON":
            service.payload_extras = message.fields | service.payload_extras
        cut = f"\n(Cut to fit. See recall {'report' if message.is_digest else 'alerts list'}.)"
        title, body = _fitted(service, inert(message.title), inert(message.body), cut)
        logging.getLogger("apprise").addHandler(said)
        try:
            if (sent := pagers.send(service, title, body, message.key, resolves=message.resolves)) is None:
                kind = NotifyType.SUCCESS if message.resolves else NotifyType.FAILURE
                kind = NotifyType.INFO if message.is_digest else kind
                sent = bool(Apprise(service, service.asset).notify(body, title, kind, body_format=NotifyFormat.TEXT))
        finally:
            logging.getLogger("apprise").removeHandler(said)
        if sent:
            return None
        # Apprise's own words can quote the URL, so only an HTTP status is taken from them.
        if status := re.search(r"error=(\d{3})\b", said.text):
            return f"{self.name} answered with HTTP {status[1]}"
        return f"{self.name} could not be reached, or refused the message"


class _Complaints(logging.Handler):
    text = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.text += record.getMessage()


def _fitted(service: Any, title: str, body: str, cut: str) -> tuple[str, str]:
    """Cut to the service's limit, as it is once Apprise has marked the text up. Most services count the title too."""
    from apprise import NotifyFormat
    from apprise.conversion import convert_between

    from recall.alerts import pagers

    def size(text: str) -> int:
        marked_up = convert_between(NotifyFormat.TEXT, service.notify_format, text).replace("&nbsp;", " ")
        return len(marked_up.encode("utf-16-le")) // 2

    limit = min(service.body_maxlen, pagers.body_limit(service))
    title = title[: min(service.title_maxlen or limit, limit // 2)]
    room, kept = limit - size(title) - _MARGIN, len(body)
    ending = cut if room > 4 * len(cut) else ""
    while kept and size(body[:kept] + ending * (kept < len(body))) > room:
        kept = kept * 19 // 20
    return title, body if kept == len(body) else body[:kept].rpartition(" ")[0] + ending


@silenced("apprise")
def _services(settings: Settings) -> list[Any]:
    """Apprise's plugin for each URL, or None if it knows no such URL. It connects to nothing."""
    if not settings.alerts.notify:
        return []

    from apprise import Apprise, AppriseAsset  # It takes a second to load its plugins.

    # With no image, no client is sent to fetch Apprise's logo.
    no_images = dict.fromkeys(("app_url", "image_url_mask", "image_url_logo", "image_path_mask"), "")
    asset = AppriseAsset(app_id="Retrieval Recall", app_desc="Retrieval Recall", **no_images)  # type: ignore[arg-type]
    return [Apprise.instantiate(each.url.get_secret_value().strip(), asset=asset) for each in settings.alerts.notify]


def check_channels(settings: Settings) -> None:
    if unknown := [f"channel {number}" for number, service in enumerate(_services(settings), 1) if service is None]:
        raise UsageError(
            f"{settings.file}: alerts.notify: Apprise does not know the URL of {', '.join(unknown)}. "
            "Examples: slack://TokenA/TokenB/TokenC, mailtos://user:password@host, json://host/path for a webhook"
        )


def open_channels(settings: Settings) -> list[Channel]:
    """Those whose URLs are good. Whatever their kinds, they hear of one that is not."""
    channels: dict[str, Channel] = {}
    for number, (setting, service) in enumerate(zip(settings.alerts.notify, _services(settings), strict=True), 1):
        if service is None:
            continue
        from recall.alerts import pagers

        url, kinds = setting.url.get_secret_value().strip(), {*setting.kinds, CHANNEL_BROKEN}
        name, url_id = f"channel {number} ({service.service_name})", fingerprint(url)
        attribute = _RECIPIENTS.get(type(service).__name__, "targets")
        targets = vars(service).get(attribute)
        is_pager = pagers.is_pager(service)
        only_opens = is_pager and not pagers.can_close(service)
        if only_opens or (is_pager and "kinds" not in setting.model_fields_set):
            kinds.discard(DIGEST)
        whole = Channel(url_id, url_id, name, kinds, service, is_pager, only_opens)
        own = [whole]
        if isinstance(targets, list) and len(targets) > 1 and not whole.is_pager:
            own = [
                whole._replace(id=fingerprint(url, i), name=f"recipient {i} of {name}", service=copy.copy(service))
                for i in range(1, len(targets) + 1)
            ]
            for channel, target in zip(own, targets, strict=True):
                setattr(channel.service, attribute, [target])
        for channel in own:
            known = channels.get(channel.id, channel)
            channels[channel.id] = known._replace(kinds={*known.kinds, *channel.kinds})
    return list(channels.values())
