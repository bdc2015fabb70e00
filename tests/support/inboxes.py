"""Real HTTP and SMTP servers on loopback that keep what they are sent."""

import email
import email.policy
import html
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from aiosmtpd.controller import Controller
from apprise import Apprise
from apprise.plugins import opsgenie, pagerduty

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
        self.messages, self.status, self.requests = [], 200, 0
        self.url = f"json://{self.address}/{self.token}"

    def take(self, _, sent):
        self.requests += 1
        if self.status == 200:
            self.messages.append(f"{sent['title']}\n{sent['message']}")
        return self.status


SERVICE_URLS = {
    "pagerduty": "pagerduty://routing@apikey",
    "opsgenie": "opsgenie://apikey",
    "discord": f"discord://{'1' * 18}/{'t' * 64}",
    "telegram": "tgram://123456789:abcdefg_hijklmnop/100",
}


class Services(_Server):
    """Stand-ins for services, with their documented limits and their rules for opening and closing incidents."""

    def __init__(self, monkeypatch):
        """Apprise's addresses of the real services are replaced by this server's."""
        super().__init__()
        self.texts, self.incidents = [], {}
        for lookup, name in ((pagerduty.PAGERDUTY_API_LOOKUP, "pagerduty"), (opsgenie.OPSGENIE_API_LOOKUP, "opsgenie")):
            for region in lookup:
                monkeypatch.setitem(lookup, region, f"http://{self.address}/{name}")
        for name, url in (("discord", "discord"), ("telegram", "telegram/")):
            plugin = Apprise.instantiate(SERVICE_URLS[name])
            monkeypatch.setattr(type(plugin), "notify_url", f"http://{self.address}/{url}")

    def take(self, path, sent):
        service, *rest = path.strip("/").split("/")
        if service == "pagerduty":
            key = sent.get("dedup_key", len(self.texts))
            if sent["event_action"] == "resolve":
                return self._close(key)
            return self._accept(sent["payload"]["summary"], 1024, key)
        if service == "opsgenie":
            if rest[1:] == ["close?identifierType=alias"]:
                return self._close(rest[0])
            return self._accept(
                sent["description"], 15_000 * (len(sent["message"]) <= 130), sent.get("alias", len(self.texts))
            )
        if service == "discord":
            return self._accept(sent["content"], 2000)
        return self._accept(html.unescape(re.sub("<[^>]*>", "", sent["text"])), 4096)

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
