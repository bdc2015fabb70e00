"""Real HTTP and SMTP servers on loopback that keep what they are sent."""

import email
import email.policy
import html
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import pytest
import requests
from aiosmtpd.controller import Controller
from apprise import Apprise

from support.postgres import free_port


class _Server:
    """`take(path, content)` gives the status of each POST."""

    def __init__(self):
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                self.send_response(
                    server.take(self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                )
                self.end_headers()
                self.wfile.write(b'{"requestId": "1", "ok": true}')

            def log_message(self, *_):
                pass

        self._server = HTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Webhook(_Server):
    token = "t0ps3cret"

    def __init__(self):
        super().__init__()
        self.messages, self.sent, self.status, self.requests = [], [], 200, 0
        self.url = f"json://{self.address}/{self.token}"

    def take(self, _, sent):
        self.requests += 1
        if self.status == 200:
            self.sent.append(sent)
            self.messages.append(f"{sent['title']}\n{sent['message']}")
        return self.status


SERVICE_URLS = {
    "pagerduty": "pagerduty://routing@apikey",
    "opsgenie": "opsgenie://apikey",
    "discord": f"discord://{'1' * 18}/{'t' * 64}",
    "telegram": "tgram://123456789:abcdefg_hijklmnop/100",
}


PAGER_URLS = {
    "pagerduty": SERVICE_URLS["pagerduty"],
    "opsgenie": SERVICE_URLS["opsgenie"],
    "jira": "jira://apikey",
    "splunk": "splunk://routing@apikey",
    "incidentio": "incidentio://01SOURCE/token",
    "ilert": "ilert://key",
    "firehydrant": "firehydrant://token",
    "squadcast": "squadcast://key",
    "pagertree": "pagertree://integration",
    "signl4": "signl4://secret",
    "goalert": "goalert://goalert.invalid/ab12cd34-ab12-4c5d-8e9f-0123456789ab",
}
UNCLOSABLE_URLS = {
    "spike": f"spike://{'a' * 32}",
    "xmatters": "xmatters://apikey@site/integration",
    "betterstack": "betterstack://token/oncall@example.com",
}
# By a word of the host, from each service's own documentation: the fields of the key and of the action, the actions
# that open and close, and the field of the text.
_EVENT_APIS = {
    "victorops": ("entity_id", "message_type", "CRITICAL", "RECOVERY", "state_message"),
    "incident.io": ("deduplication_key", "status", "firing", "resolved", "description"),
    "ilert": ("alertKey", "eventType", "ALERT", "RESOLVE", "details"),
    "firehydrant": ("idempotency_key", "status", "OPEN", "CLOSED", "body"),
    "squadcast": ("event_id", "status", "trigger", "resolve", "description"),
    "pagertree": ("id", "event_type", "create", "resolve", "description"),
    "signl4": ("X-S4-ExternalID", "X-S4-Status", "new", "resolved", "body"),
    "goalert": ("dedup", "action", None, "close", "details"),
}


def known_to_apprise(url):
    return url if Apprise.instantiate(url) else pytest.skip("this release of Apprise lacks the service")


class Services(_Server):
    """Stand-ins for services, with their documented limits and their rules for opening and closing incidents."""

    def __init__(self, monkeypatch):
        """Whatever is addressed beyond loopback comes here instead, with its host at the start of the path."""
        super().__init__()
        self.texts, self.incidents = [], {}
        request = requests.Session.request

        def redirected(session, method, url, **options):
            if urlsplit(url).hostname != "127.0.0.1":
                url = f"http://{self.address}/{url.partition('://')[2]}"
            return request(session, method, url, **options)

        monkeypatch.setattr(requests.Session, "request", redirected)

    def take(self, path, sent):
        host, *rest = path.strip("/").split("/")
        if "pagerduty" in host:
            key = sent.get("dedup_key", len(self.texts))
            if sent["event_action"] == "resolve":
                return self._close(key)
            return self._accept(sent["payload"]["summary"], 1024, key)
        if "opsgenie" in host or path.startswith("/api.atlassian.com/jsm/ops/integration/v2/alerts"):
            if rest[-1] == "close?identifierType=alias":
                return self._close(rest[-2])
            return self._accept(
                sent["description"], 15_000 * (len(sent["message"]) <= 130), sent.get("alias", len(self.texts))
            )
        if "discord" in host:
            return self._accept(sent["content"], 2000)
        if "telegram" in host:
            return self._accept(html.unescape(re.sub("<[^>]*>", "", sent["text"])), 4096)
        for word, (key, action, opens, closes, text) in _EVENT_APIS.items():
            if word in host:
                if sent.get(action) == closes:
                    self._close(sent[key])
                elif sent.get(action) == opens:
                    self._accept(sent[text], 30_000, sent.get(key, len(self.texts)))
                return 200 if sent.get(action) in (opens, closes) else 400
        self._accept(json.dumps(sent), 30_000, len(self.texts))
        return 200

    def _accept(self, text, limit, key=None):
        if len(text) > limit:
            return 400
        self.texts.append(text)
        if key is not None:
            self.incidents[key] = "open"
        return 200 if key is None else 202

    def _close(self, key):
        self.incidents |= {key: "closed"} if key in self.incidents else {}
        return 202


class Mailbox:
    def __init__(self):
        self.messages = []
        self._server = Controller(self, hostname="127.0.0.1", port=free_port())
        self.url = f"mailto://127.0.0.1:{self._server.port}?from=recall@example.com&to=oncall@example.com"

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if address.startswith("gone@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.messages.append(f"{mail['subject']}\n{mail.get_body().get_content()}")
        return "250 OK"

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()
