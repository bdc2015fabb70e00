"""Stands on loopback before a database, and watches what passes."""

import socket
import threading
from contextlib import suppress

import sqlalchemy as sa


class Proxy:
    def __init__(self, url: str) -> None:
        target, self._listener = sa.make_url(url), socket.create_server(("127.0.0.1", 0))
        self._target = target.host or "127.0.0.1", target.port or 5432
        self.url = target.set(host="127.0.0.1", port=self._listener.getsockname()[1]).render_as_string(False)
        self.sent, self.received = bytearray(), 0
        """What the server was sent, and how many bytes came back."""
        self.drops_at: bytes | None = None
        """A connection is dropped when its client sends this."""
        self._lock = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                server = socket.create_connection(self._target)
                for ends in ((client, server, True), (server, client, False)):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source: socket.socket, target: socket.socket, is_request: bool) -> None:
        with suppress(OSError), source:
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (data := source.recv(1 << 16)) and not (is_request and self.drops_at and self.drops_at in data):
                with self._lock:
                    self.sent += data if is_request else b""
                    self.received += 0 if is_request else len(data)
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
