"""A page under test reaches no network and no file beyond its folder, and keeps nothing."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dicespec import suite
from dicespec.drivers.page import pressing

REFERENCE = (suite.ROOT / "reference_engine" / "pages" / "bank-it.html").read_text("utf-8")
REACH_OUT = """<script>
const there = "%s";
fetch(there + "/fetch").catch(() => {});
new Image().src = there + "/image";
new WebSocket(there.replace("http", "ws") + "/socket");
const script = `fetch("${there}/worker"); new WebSocket("${there.replace("http", "ws")}/w")`;
new Worker(URL.createObjectURL(new Blob([script])));
try { new RTCPeerConnection(); } catch {}
</script>"""


class Server(ThreadingHTTPServer):
    """Serves one text, and counts every connection."""

    def __init__(self, text=""):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(text.encode())

            def log_message(self, *arguments):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.connections = 0

    def verify_request(self, request, address):
        self.connections += 1
        return True


@pytest.fixture
def serve():
    servers = []

    def start(text=""):
        servers.append(Server(text))
        threading.Thread(target=servers[-1].serve_forever, args=(0.05,), daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_no_connection_leaves_and_attempts_are_evidence(serve, dicespec, page_file):
    outside = serve()
    page_file.write_text(REFERENCE + REACH_OUT % outside.url, "utf-8")
    run = dicespec("run", page_file, "--only", "bank-it.self-contained")
    [failure] = run.checks("failed")
    assert outside.connections == 0
    for attempt in ("/fetch", "/image", "/socket", "/worker", "RTCPeerConnection"):
        assert any(attempt in line for line in failure["log"]), attempt


def test_a_url_target_reaches_its_own_origin_only(serve, dicespec):
    outside = serve()
    own = serve(REFERENCE + REACH_OUT % outside.url)
    only = ("--only", "bank-it.fixture-trace", "--only", "bank-it.self-contained")
    run = dicespec("run", own.url, *only)
    assert run.rules("passed") == {"bank-it.fixture-trace"}
    assert run.rules("failed") == {"bank-it.self-contained"}
    assert outside.connections == 0


def test_only_files_in_the_pages_folder_are_read(tab, page_file):
    folder = page_file.parent
    for path in (folder / "own.js", folder / ".hidden.js", folder.parent / "outside.js"):
        path.write_text(f"document.body.append('[{path.name}]');")
    (folder / "link.js").symlink_to(folder.parent / "outside.js")
    sources = ["own.js", ".hidden.js", "link.js", "../outside.js", "..%2Foutside.js"]
    sources += [(folder.parent / "outside.js").as_uri(), f"/{folder.parent}/outside.js"]
    page_file.write_text("<body>" + "".join(f'<script src="{s}"></script>' for s in sources))
    assert tab.load().root.text == "[own.js]"
    assert tab.in_own_context(page_file.as_uri(), offline=True).load().root.text == "[own.js]"


def test_nothing_carries_from_one_load_to_the_next(tab, page_file):
    page_file.write_text("""<body><script type="module">
      const databases = await indexedDB.databases();
      const found = [localStorage.length, sessionStorage.length, document.cookie.length];
      const shown = [...found, name.length, databases.length, history.state ?? 0].join("");
      const keep = () => { localStorage.a = sessionStorage.a = name = document.cookie = "a=1"; };
      keep();
      addEventListener("pagehide", keep);
      history.replaceState(1, "");
      indexedDB.open("kept").onsuccess = () => document.body.append(shown);
    </script>""")

    def shown(load):
        load()
        return next(text for _ in range(2000) if (text := tab.look().root.text))

    assert shown(tab.load) == "000000"
    assert shown(tab.reload) == "113311"
    assert shown(tab.load) == "000000"


def test_dialogs_are_answered_and_recorded(tab, page_file):
    page_file.write_text("<body><script>alert('a'); document.write(confirm('b'))</script>")
    assert tab.load().root.text == "true"
    assert tab.log.lines == ("alert: a", "confirm: b")


def test_back_really_restores_the_page_that_was_left(tab, page_file):
    page_file.write_text(
        "<body><script>onpageshow = (e) => document.body.append(e.persisted)</script>"
    )
    tab.load()
    assert (tab.leave_and_return().root.text, tab.was_restored) == ("falsetrue", True)


def test_a_frames_dialog_is_answered_and_a_workers_error_is_recorded(tab, page_file):
    page_file.with_name("work.js").write_text("\nmissing();")
    page_file.write_text(
        """<iframe srcdoc="<script>alert('inner')</script>"></iframe>
        <script>new Worker("work.js")</script>"""
    )
    tab.load()
    errors = next(tab.log.errors for _ in range(2000) if tab.look() and tab.log.errors)
    assert errors[0] == "ReferenceError: missing is not defined (line 2 of work.js)"
    assert "alert: inner" in tab.log.lines


def test_a_link_to_a_new_window_is_evidence_and_play_goes_on(serve, tab, page_file):
    outside = serve()
    page_file.write_text(
        f"<a href='{outside.url}/rules' target=_blank>Rules</a>"
        "<button onclick='this.append(1)'>n</button>"
    )
    pressing.press(tab, tab.load().controls[0])
    requests = next(tab.log.requests for _ in range(2000) if tab.look() and tab.log.requests)
    assert (requests[0], outside.connections) == (f"{outside.url}/rules", 0)
    assert pressing.press(tab, tab.view.controls[1]).root.text.endswith("n1")


def test_no_service_worker_is_installed(tab, page_file):
    page_file.with_name("work.js").write_text("")
    page_file.write_text("""<body><script type="module">
      await navigator.serviceWorker.register("work.js");
      document.body.append((await navigator.serviceWorker.getRegistrations()).length);
    </script>""")
    tab.load()
    assert next(text for _ in range(2000) if (text := tab.look().root.text)) == "0"
