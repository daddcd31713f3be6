"""The browser's only way out: a loopback proxy that serves one folder and refuses all else."""

import mimetypes
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from dicespec.support import files, limits
from dicespec.verdicts import CannotJudge

# Never resolved, because the proxy answers for it. Browsers treat it as a secure origin.
HOST = "page.localhost"


def file_within(folder: Path, path: Path) -> Path | None:
    """The file, if it is in the folder once links are followed, and is not hidden."""
    try:
        resolved = path.resolve()
        parts = resolved.relative_to(folder).parts
        return resolved if resolved.is_file() and not any(p[0] == "." for p in parts) else None
    except (OSError, ValueError, RuntimeError):
        return None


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

    def __init__(self, page: Path | None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.page = page
        self.proxy = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def url(self) -> str:
        return (
            f"http://{HOST}/{quote(self.page.name, errors='surrogateescape')}" if self.page else ""
        )

    def file_at(self, url: str) -> Path | None:
        parts = urlsplit(url)
        if self.page is None or parts.netloc != HOST:
            return None
        folder = self.page.parent
        path = folder / unquote(parts.path, errors="surrogateescape").lstrip("/")
        return self.page if path == self.page else file_within(folder, path)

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
        path = self.server.file_at(self.path)
        try:
            content = files.read_bytes(path, limits.PAGE_BYTES) if path else None
        except CannotJudge:
            content = None
        if path is None or content is None:
            if urlsplit(self.path).netloc == HOST:
                self.send_error(HTTPStatus.NOT_FOUND)
            self.close_connection = True  # With no answer at all, as when there is no network.
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(path, content))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=3600")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
