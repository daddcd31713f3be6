"""The browser's only way out: a loopback proxy that serves one folder and refuses all else."""

import mimetypes
import re
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import webencodings

from dicespec.drivers.page.page_files import HOST, address_of, digest, file_for, read_within_limit

HEADERS = {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=3600"}
_KINDS = {".js": "text/javascript", ".mjs": "text/javascript", ".htm": "text/html"}
_DECLARATION = re.compile(rb"(?is)<!--.*?(?:-->|\Z)|<meta\b[^<>]*?charset\s*=[\s\"']*([\w-]+)")
_LIBRARY_TAG = re.compile(
    rb"(?i)<(script|link)\b[^<>]*?\s(src|href)\s*=[\s\"']*(https?:|//|[^\s<>]*node_modules/)[^<>]*"
)


def content_type(path: Path, content: bytes, *, is_own: bool) -> str:
    """As on disk: a page's declaration holds, and its own scripts and styles follow the page."""
    kind = _KINDS.get(path.suffix.lower()) or mimetypes.guess_type(path.name.lower())[0]
    kind = kind or "application/octet-stream"
    if is_own and (kind != "text/html" or _declares_another_encoding(content)):
        return kind
    try:
        # A browser detects UTF-8 in a local file, but over HTTP it has to be told.
        content.decode("utf-8")
    except UnicodeDecodeError:
        return kind
    return f"{kind}; charset=utf-8"


def _declares_another_encoding(page: bytes) -> bool:
    labels = (webencodings.lookup(label.decode()) for label in _DECLARATION.findall(page))
    return next(filter(None, labels), webencodings.UTF8).name != "utf-8"


def without_library_integrity(page: bytes) -> bytes:
    """A copy that stands in for a library is seldom the same to the byte. No column moves."""
    return _LIBRARY_TAG.sub(
        lambda tag: re.sub(rb"(?i)(?<=[\s\"'])integrity", b"data-hash", tag[0]), page
    )


class Site(ThreadingHTTPServer):
    """With no page, it serves nothing."""

    def __init__(
        self, page: Path | None, libraries: Path | None = None, root: Path | None = None
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.page = page
        self.root = root
        self.libraries = libraries
        self.loaded: dict[str, str | None] = {}
        self.proxy = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    @property
    def url(self) -> str:
        return address_of(self.page, self.root) if self.page else ""

    def answer(self, url: str) -> tuple[str, bytes] | None:
        """The type and content for this address, if there are any."""
        path = file_for(url, self.page, self.root, self.libraries)
        content = read_within_limit(path)
        self.loaded[url] = digest(content)
        if path is None or content is None:
            return None
        kind = content_type(path, content, is_own=urlsplit(url).netloc == HOST)
        return kind, without_library_integrity(content) if "html" in kind else content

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
        if not (found := self.server.answer(self.path)):
            if urlsplit(self.path).netloc == HOST:
                self.send_error(HTTPStatus.NOT_FOUND)
            self.close_connection = True  # With no answer at all, as when there is no network.
            return
        self.send_response(HTTPStatus.OK)
        kind, content = found
        for name, value in {
            "Content-Type": kind,
            "Content-Length": len(content),
            **HEADERS,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
