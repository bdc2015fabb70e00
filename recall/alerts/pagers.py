"""Services that keep an incident open until it is closed by its key.

Apprise reads their URLs. But not all its releases can give PagerDuty a key, and it closes only those Opsgenie alerts
that its own store remembers, so those requests are made here.
"""

import logging
import sys
from typing import Any

import requests
from apprise.plugins.jira import JIRA_API_LOOKUP, NotifyJira
from apprise.plugins.opsgenie import OPSGENIE_API_LOOKUP, NotifyOpsgenie
from apprise.plugins.pagerduty import PAGERDUTY_API_LOOKUP, NotifyPagerDuty
from apprise.plugins.splunk import NotifySplunk

_PAGERDUTY_SUMMARY = 1024


def is_pager(service: Any) -> bool:
    return isinstance(service, NotifyPagerDuty | NotifyOpsgenie | NotifyJira | NotifySplunk)


def body_limit(service: Any) -> int:
    """Older releases of Apprise do not know PagerDuty's."""
    return _PAGERDUTY_SUMMARY if isinstance(service, NotifyPagerDuty) else sys.maxsize


def send(service: Any, title: str, body: str, key: str, *, resolves: bool) -> bool | None:
    """Whether it was taken, or None if Apprise is to send it."""
    if isinstance(service, NotifyPagerDuty):
        event = {"routing_key": service.integration_key, "dedup_key": key, "event_action": "resolve"}
        if not resolves:
            event |= _trigger(service, f"{title}\n{body}")
        return _post(service, PAGERDUTY_API_LOOKUP[str(service.region_name)], f"Token token={service.apikey}", event)
    if isinstance(service, NotifySplunk):
        service.entity_id = key
    if isinstance(service, NotifyOpsgenie | NotifyJira):
        if resolves:
            alerts = OPSGENIE_API_LOOKUP if isinstance(service, NotifyOpsgenie) else JIRA_API_LOOKUP
            url = f"{alerts[str(service.region_name)]}/{key}/close?identifierType=alias"
            return _post(service, url, f"GenieKey {service.apikey}", {"source": service.app_desc, "note": body})
        service.alias, service.action = key, "new"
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
