"""Mending a page: the order of checks, a watch, and a dev server."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.command import processes_under
from tests.support.judging import ROOT
from tests.support.watching import save, watching

PAGE = (ROOT / "reference_engine" / "pages" / "bank-it.html").read_text("utf-8")
BANKING = "game.banks[actor] += game.subtotal;"
FEW_CHECKS = ("--depth", "examples", "--only", "bank-it.fixture-early-hold")


def test_a_watch_keeps_its_browser_and_nothing_of_the_earlier_page(tmp_path):
    assert BANKING in PAGE
    page = PAGE.replace(BANKING, "game.banks[actor] += game.subtotal + EXTRA;")
    page = page.replace("</title>", '</title><script src="extra.js"></script>')
    save(tmp_path / "game.html", page)
    save(tmp_path / "extra.js", "const EXTRA = 1;")

    def is_the_browser(process):
        words = " ".join(process.cmdline())
        return "--remote-debugging-pipe" in words and "--type=" not in words

    with watching(tmp_path, "game.html", *FEW_CHECKS) as watch:
        assert "Broken: bank-it.fixture-early-hold" in watch.until()
        browser = processes_under(watch.process.pid, is_the_browser)
        save(tmp_path / "extra.js", "const EXTRA = ;")
        assert "script error" in watch.until()
        save(tmp_path / "extra.js", "const EXTRA = 0;")
        assert "had failed: 1 passed, 0 failed" in watch.until()
        assert browser
        assert processes_under(watch.process.pid, is_the_browser) == browser


def test_play_is_judged_before_the_page(dicespec, tmp_path):
    page = PAGE.replace(BANKING, "game.banks[actor] += 1;").replace("Bank it · ", "")
    save(tmp_path / "game.html", page)
    only = ("--only", "bank-it.title", "--only", "bank-it.hold-banks/generated")
    run = dicespec("run", "game.html", *only, "--fail-fast", "--jobs", "2")
    assert (run.code, len(run.checks("failed")), run.report["partial"]) == (1, 1, True)
    assert run.rules("failed") == {"bank-it.hold-banks"}


@pytest.mark.parametrize(("script", "is_told"), [("/@vite/client", True), ("/game.js", False)])
def test_a_dev_server_is_told_to_judge_the_build(dicespec, tmp_path, script, is_told):
    save(
        tmp_path / "index.html",
        PAGE.replace("</title>", f'</title><script src="{script}"></script>'),
    )
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        run = dicespec("run", url, "--only", "bank-it.self-contained")
        server.shutdown()
    assert run.rules("failed") == {"bank-it.self-contained"}
    assert ("judge the build" in run.stdout) == is_told
