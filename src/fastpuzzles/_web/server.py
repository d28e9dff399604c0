"""Serves the page on the loopback address, and answers its calls with the native core."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from socketserver import TCPServer
from typing import Any

from .calls import MAX_REQUEST, call
from .searchers import Searchers

HOST = "127.0.0.1"
MAX_BODY = 4 * MAX_REQUEST  # bytes
MAX_DISCARDED = 100_000_000  # bytes
TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
}
# index.html has the rest of the policy, so that it holds on a static host too.
HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 128  # a browser asks for all the modules at once, and macOS drops what does not fit

    def __init__(self, port: int) -> None:
        self.searchers = Searchers()
        super().__init__((HOST, port), Handler)
        port = self.server_address[1]
        self.address = f"http://{HOST}:{port}/"
        # A browser leaves out the port 80.
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
        self.files = {f"/{file.name}": file for file in (files(__package__) / "page").iterdir()}

    def server_close(self) -> None:
        super().server_close()
        self.searchers.close()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would look up a name for the address

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exc_info()[1], OSError):  # the page hangs up on a search that it has stopped
            super().handle_error(request, client_address)


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        file = self.server.files.get("/index.html" if path == "/" else path)
        if not self._is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif file is None or (suffix := file.name.rpartition(".")[2]) not in TYPES:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(file.read_bytes(), TYPES[suffix])

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path not in ("/call", "/search"):
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not length.isdecimal():
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif len(length) > 9 or int(length) > MAX_BODY:
            self._discard(min(int(length[:10]), MAX_DISCARDED))
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            request = self.rfile.read(int(length)).decode(errors="replace")
            if self.path == "/search":
                reply = self.server.searchers.answer(request, self.connection)
            else:
                reply = call(request)
            self._send(reply.encode(), TYPES["json"])

    def _discard(self, length: int) -> None:
        """WebKit reads no reply until it has sent all of its request."""
        while length > 0 and (part := self.rfile.read(min(length, 1 << 16))):
            length -= len(part)

    def _is_from_our_page(self) -> bool:
        """Another site's page gives itself away by its Origin, or after DNS rebinding by its Host."""
        host = self.headers.get("Host")
        return host in self.server.hosts and self.headers.get("Origin") in (None, f"http://{host}")

    def _send(self, body: bytes, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in {**HEADERS, "Content-Type": content_type, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each drag would bury the address."""
