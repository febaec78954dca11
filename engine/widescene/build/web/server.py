"""Serves a built site to this computer alone, as a plain static host would."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where a script is often called plain text.
    extensions_map: ClassVar = {".js": "text/javascript", ".html": "text/html"}  # type: ignore[misc]

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a reload shows the newest build
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def site_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Raises `OSError` if the port is taken. Port 0 is any that is free."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=str(folder)))
