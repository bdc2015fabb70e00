"""Services that keep an incident open until it is closed by its key.

Apprise reads their URLs, and sends most of the requests. But not all its releases can give PagerDuty a key, and it
closes only those alerts of Opsgenie and Jira that its own store remembers, so those requests are made here.
"""

import logging
import sys
from typing import Any, NamedTuple

import requests
from apprise.plugins.jira import JIRA_API_LOOKUP
from apprise.plugins.opsgenie import OPSGENIE_API_LOOKUP
from apprise.plugins.pagerduty import PAGERDUTY_API_LOOKUP, NotifyPagerDuty


class _Pager(NamedTuple):
    """Names and values of the attributes of Apprise's plugin."""

    key: str
    """The attribute that takes the incident's key."""
    opens: str | None = None
    """The action that opens an incident. With none, the URL decides."""
    closes: str | None = None
    action: str = "action"
    alerts: dict[Any, str] | None = None
    """By region, where an alert is closed by its alias."""


# By the name of the plugin, since older releases of Apprise lack some. Those with no key cannot be closed.
_PAGERS = {
    "NotifyBetterStack": _Pager(""),
    "NotifyFireHydrant": _Pager("dedup", "trigger", "resolve"),
    "NotifyGoAlert": _Pager("dedup", "trigger", "close"),
    "NotifyILert": _Pager("dedup", "trigger", "resolve"),
    "NotifyIncidentIO": _Pager("dedup", "trigger", "resolve"),
    "NotifyJira": _Pager("alias", "new", alerts=JIRA_API_LOOKUP),
    "NotifyOpsgenie": _Pager("alias", "new", alerts=OPSGENIE_API_LOOKUP),
    "NotifyPagerDuty": _Pager("dedup"),
    "NotifyPagerTree": _Pager("thirdparty", "create", "resolve"),
    "NotifySIGNL4": _Pager("external_id", "new", "resolved", action="status"),
    "NotifySpike": _Pager(""),
    "NotifySplunk": _Pager("entity_id", None, "resolve"),
    "NotifySquadcast": _Pager("dedup", "trigger", "resolve"),
    "NotifyXMatters": _Pager(""),
}
_PAGERDUTY_SUMMARY = 1024


def is_pager(service: Any) -> bool:
    """Better Stack's plugin can also write to a log."""
    return type(service).__name__ in _PAGERS and getattr(service, "mode", None) != "logs"


def can_close(service: Any) -> bool:
    """A release of Apprise may have a service's plugin, but no way to give it a key."""
    pager = _PAGERS.get(type(service).__name__)
    return isinstance(service, NotifyPagerDuty) or bool(pager and hasattr(service, pager.key))


def body_limit(service: Any) -> int:
    """Older releases of Apprise do not know PagerDuty's."""
    return _PAGERDUTY_SUMMARY if isinstance(service, NotifyPagerDuty) else sys.maxsize


def send(service: Any, title: str, body: str, key: str, *, resolves: bool) -> bool | None:
    """Whether it was taken, or None if Apprise is to send it. The plugin is changed for this one message."""
    if isinstance(service, NotifyPagerDuty):
        event = {"routing_key": service.integration_key, "dedup_key": key, "event_action": "resolve"}
        if not resolves:
            event |= _trigger(service, f"{title}\n{body}")
        return _post(service, PAGERDUTY_API_LOOKUP[str(service.region_name)], f"Token token={service.apikey}", event)
    if not can_close(service):
        return None
    pager = _PAGERS[type(service).__name__]
    if resolves and pager.alerts:
        url = f"{pager.alerts[str(service.region_name)]}/{key}/close?identifierType=alias"
        return _post(service, url, f"GenieKey {service.apikey}", {"source": service.app_desc, "note": body})
    setattr(service, pager.key, key)
    if action := pager.closes if resolves else pager.opens:
        setattr(service, pager.action, action)
    return None


def _trigger(service: Any, summary: str) -> dict[str, Any]:
    payload = {"summary": summary, "severity": service.severity or "critical", "source": service.source}
    optional = {"component": service.component, "group": service.group, "class": service.class_id}
    payload |= {name: value for name, value in (optional | {"custom_details": service.details}).items() if value}
    links = {"links": [{"href": service.click}]} if service.click else {}
    return {"event_action": "trigger", "client": service.app_id, "payload": payload, **links}


def _post(service: Any, url: str, authorization: str, content: dict[str, Any]) -> bool:
    options = {"timeout": service.request_timeout, "verify": service.verify_certificate}
    try:
        answer = requests.post(url, json=content, headers={"Authorization": authorization}, **options)
    except requests.RequestException:
        return False
    if not answer.ok:
        logging.getLogger("apprise").warning("error=%d", answer.status_code)
    return answer.ok
