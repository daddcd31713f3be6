"""The browser's only way out: a loopback proxy that serves one folder and refuses all else."""

import mimetypes
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from dicespec.drivers.page.page_files import HOST, digest, file_for, read_within_limit


def content_type(path: Path, content: bytes) -> str:
    known = {".js": "text/javascript", ".mjs": "text/javascript", ".htm": "text/html"}
    kind = known.get(path.suffix.lower()) or mimetypes.guess_type(path.name.lower())[0]
    try:
        # A browser detects UTF-8 in a local file, but over HTTP it has to be told.
        content.decode("utf-8")
    except UnicodeDecodeError:
        return kind or "application/octet-stream"
    return f"{kind or 'text/plain'}; charset=utf-8"


class Site(ThreadingHTTPServer):
    """With no page, it serves nothing."""

    def __init__(self, page: Path | None, libraries: Path | None = None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.page = page
        self.libraries = libraries
        self.loaded: dict[str, str | None] = {}
        self.proxy = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def url(self) -> str:
        return (
            f"http://{HOST}/{quote(self.page.name, errors='surrogateescape')}" if self.page else ""
        )

    def answer(self, url: str) -> tuple[str, bytes] | None:
        """The type and content for this address, if there are any."""
        path = file_for(url, self.page, self.libraries)
        content = read_within_limit(path)
        self.loaded[url] = digest(content)
        return (content_type(path, content), content) if path and content is not None else None

    def handle_error(self, request: Any, client_address: Any) -> None:
        pass  # The browser drops connections whenever it leaves a page.

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Site
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        is_own = urlsplit(self.path).netloc == HOST
        if not (found := is_own and self.server.answer(self.path)):
            if is_own:
                self.send_error(HTTPStatus.NOT_FOUND)
            self.close_connection = True  # With no answer at all, as when there is no network.
            return
        self.send_response(HTTPStatus.OK)
        kind, content = found
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
