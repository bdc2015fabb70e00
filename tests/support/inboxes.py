"""Real HTTP and SMTP servers on loopback that keep what they are sent."""

import email
import email.policy
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from aiosmtpd.controller import Controller

from support.postgres import free_port


class Webhook:
    token = "t0ps3cret"

    def __init__(self):
        self.messages, self.status = [], 200
        inbox = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if inbox.status == 200:
                    inbox.messages.append(f"{sent['title']}\n{sent['message']}")
                self.send_response(inbox.status)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = HTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"json://127.0.0.1:{self._server.server_port}/{self.token}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Mailbox:
    def __init__(self):
        self.messages = []
        self._server = Controller(self, hostname="127.0.0.1", port=free_port())
        self.url = f"mailto://127.0.0.1:{self._server.port}?from=recall@example.com&to=oncall@example.com"

    async def handle_DATA(self, _server, _session, envelope):
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.messages.append(f"{mail['subject']}\n{mail.get_body().get_content()}")
        return "250 OK"

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()
