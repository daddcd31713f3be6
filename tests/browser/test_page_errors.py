"""Pages that cannot be judged end promptly, with a message that names the cause."""

import os

import pytest

from dicespec import suite
from tests.support.generating import sampled

REFERENCE = suite.ROOT / "reference_engine" / "pages" / "bank-it.html"
QUICK = ("--depth", "examples", "--only", "bank-it.hold-*", "--only", "bank-it.title")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the page is blank"),
        ("<h1>Soup</h1><p>Boil water.</p><button>Stir</button>", "not recognised"),
        ("<script>undefinedFunction()</script>", "undefinedFunction is not defined"),
        ("<!--" + "x" * 10 * 2**20, "limit of 10 MiB"),
        ("<p>x</p>" * 100_000, "limit of 20,000 elements"),
        ("<h1>Bank it</h1><button>Roll</button><script>let queue = [", "ends inside a script"),
        (
            '<script src="/site/Own.js"></script>',
            "site/Own.js was not found, though the page's folder has own.js",
        ),
        ('<script src="../above.js"></script>', "above.js is hidden or outside the page's folder"),
        ('<script type="module">import "./part.js"</script>', "part.js was not found"),
        ("<script>location.reload()</script>", "keeps leaving or reloading itself"),
    ],
    ids=[
        "blank",
        "unrelated",
        "only an error",
        "too large",
        "too many elements",
        "cut off",
        "misplaced script",
        "script outside",
        "missing import",
        "reloads for ever",
    ],
)
def test_a_page_that_is_no_game(content, cause, dicespec, tmp_path):
    (tmp_path / "game").mkdir()
    for name, text in {"game/page.html": content, "game/own.js": "", "above.js": ""}.items():
        (tmp_path / name).write_text(text)
    run = dicespec("run", "game/page.html")
    assert run.code == 2
    assert cause in run.stderr
    assert cause in run.report["error"]


def test_a_script_error_at_load(dicespec, edited):
    run = dicespec("run", edited("const TARGET = 20;", "const TARGET = twenty;"))
    assert run.code == 2
    assert "script error at load: ReferenceError: twenty is not defined" in run.stderr


def test_a_loop_at_load(dicespec, edited):
    page = edited("const TARGET = 20;", "for (;;);")
    run = dicespec("run", page, "--timeout", "1", "--start-timeout", "3")
    assert run.code == 2
    assert "hung" in run.stderr


def test_a_looping_roll_fails_play_and_the_run_goes_on(dicespec, edited):
    page = edited("function roll() {", "function roll() { for (;;);")
    run = dicespec("run", page, "--timeout", "1.5", *QUICK)
    assert run.code == 1
    assert all("hung" in check["reason"] for check in run.checks("failed"))
    assert "met in trial play" in run.checks("failed")[0]["reason"]
    assert run.report["complete"] is False


@pytest.mark.full
def test_a_loop_in_one_place_fails_only_the_checks_that_reach_it(dicespec, edited):
    page = edited("  game.face = face;", "  while (face === 3); game.face = face;")
    only = ("--only", "bank-it.face-shown/each-face/0_*", "--depth", "examples")
    run = dicespec("run", page, "--timeout", "1.5", *only)
    assert run.code == 1
    assert run.checks("passed")
    assert all("hung" in check["reason"] for check in run.checks("failed"))


def test_play_that_cannot_be_read_never_exits_0(dicespec, edited):
    page = edited("</title>", "</title><style>dl, #message { display: none !important }</style>")
    run = dicespec("run", page, *QUICK)
    assert (run.code, run.rules("passed")) == (2, {"bank-it.title"})
    assert "`bank_a` under `map`" in run.stderr


def test_a_missing_browser_says_how_to_get_one(dicespec, tmp_path):
    bare = {**os.environ, "PATH": str(tmp_path), "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path)}
    bare.pop("DICESPEC_BROWSER", None)
    for env in (bare, {**os.environ, "DICESPEC_BROWSER": "no-such-browser"}):
        run = dicespec("run", REFERENCE, env=env)
        assert run.code == 2
        assert "no browser" in run.stderr
        assert "playwright install chromium" in run.stderr


def test_a_missing_page(dicespec):
    run = dicespec("run", "absent.html")
    assert (run.code, run.stderr) == (2, "dicespec: absent.html: no such file\n")


@pytest.mark.parametrize("encoding", sampled(["utf-16", "utf-8-sig"], 2))
def test_a_page_as_windows_saves_it(encoding, dicespec, tmp_path):
    page = tmp_path / "My Game #1 (100%).HTM"
    page.write_text(REFERENCE.read_text("utf-8"), encoding, newline="\r\n")
    run = dicespec("run", page, "--only", "bank-it.title", "--only", "bank-it.fixture-trace")
    assert (run.code, run.report["summary"]["not_tested"]) == (0, 0)


@pytest.mark.full
def test_a_hang_in_trial_play_is_named(dicespec, edited):
    page = edited("  game.face = face;", "  while (face === 5); game.face = face;")
    run = dicespec("run", page, "--timeout", "1.5", "--only", "bank-it.fixture-early-hold")
    assert "hung" in run.checks("failed")[0]["reason"]
