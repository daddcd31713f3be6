"""The page's side of the driver behaves as a browser does, whatever the page does to it."""

import pytest

from dicespec.drivers.page import gestures, pressing

SPIN = "<style>@keyframes spin { to { rotate: 1turn } }</style>"
# Each script is a click's handler, and `say` writes to the page.
HANDLERS = {
    "nested timers are clamped": (
        """const from = performance.now(); let turns = 0;
        (function poll() {
          if (performance.now() - from < 400) turns += 1, setTimeout(poll, 0);
          else say(turns > 90 && turns < 115);
        })();""",
        "true",
    ),
    "posted tasks are drained": (
        """const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data ? port2.postMessage(data - 1) : postMessage(9));
        onmessage = ({ data }) => (data ? postMessage(data - 1) : say("drawn"));
        setTimeout(() => port2.postMessage(9), 300);""",
        "drawn",
    ),
    "the scheduler's tasks run in time order": (
        """scheduler.postTask(() => say("c"), { delay: 3000 });
        setTimeout(() => say("b"), 2000);
        scheduler.yield().then(() => say("a"));""",
        "abc",
    ),
    "animations end in time order": (
        """out.onanimationend = () => (say("b"), setTimeout(() => say("d"), 150));
        out.style.animation = "spin 200ms";
        setTimeout(() => say("a"), 100);
        out.animate({ opacity: 0.9 }, 300).finished.then(() => say("c"));
        out.animate({ opacity: 0.9 }, 9000).finished.then(() => say("too soon"));""",
        "abcd",
    ),
    "a view transition updates later": (
        """document.startViewTransition(() => say("b")).finished.then(() => say("c"));
        say("a");""",
        "abc",
    ),
    "an event keeps its time stamp": (
        "setTimeout(() => say(Math.round(performance.now() - event.timeStamp)), 700);",
        "700",
    ),
    "a timer's id may be text, but not a frame's": (
        """clearTimeout(String(setTimeout(() => say("cleared"), 10)));
        cancelAnimationFrame(setTimeout(() => say("kept"), 10));""",
        "kept",
    ),
    "an infinite delay is none": ('setTimeout(() => say("at once"), Infinity);', "at once"),
    "every way to ask gives one date": (
        """const now = new Date(), format = new Intl.DateTimeFormat("en", { timeStyle: "medium" });
        setTimeout(() => {
          const later = new Date(+now + 3000);
          say([Date() === String(later), format.format() === format.format(later)]);
        }, 3000);""",
        "true,true",
    ),
    "prompts get plausible answers": (
        """const questions = ["How many players?", "First name?", "Second name?", "Score to win?"];
        say(questions.map((question) => prompt(question)));
        while (!/^[a-z]+$/i.test(prompt("Letters only")));""",
        "2,PlayerA,PlayerB,20",
    ),
}


def shown_after_a_click(tab, page_file, handler, prelude=""):
    page_file.write_text(
        f"""{SPIN}<button id=go>Go</button><p id=out></p><script>
        const say = (text) => out.append(text);
        go.onclick = (event) => {{ {handler} }};
        </script><script>{prelude}</script>"""
    )
    return pressing.press(tab, tab.load().controls[0]).root.text.removeprefix("Go").strip()


@pytest.mark.parametrize("name", HANDLERS)
def test_the_clock(name, tab, page_file):
    handler, expected = HANDLERS[name]
    assert shown_after_a_click(tab, page_file, handler) == expected


HOSTILE = {
    "every global is shadowed": """
        const kept = ["go", "out", "setTimeout", "__dicespec"];
        const names = Object.getOwnPropertyNames(window).filter((name) =>
          Object.getOwnPropertyDescriptor(window, name).configurable && !kept.includes(name));
        const script = document.createElement("script");
        script.text = `let ${names.join()}; say("a");`;
        document.head.append(script);""",
    "built-in methods are rewritten": """
        for (const owner of [Array, Array.prototype, Object, String.prototype, JSON]) {
          for (const name of ["toJSON", "entries", "from", "map", "flatMap", "filter", "at",
                              "includes", "trim", "replace", "stringify"]) owner[name] = () => 0;
        }
        Object.prototype.toJSON = () => 0;
        say("a");""",
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_pages_own_names_break_nothing(name, tab, page_file):
    handler = 'setTimeout(() => say("b"), 50); window.prompt(2); window.localStorage.a = 1;'
    assert shown_after_a_click(tab, page_file, handler, HOSTILE[name]) == "ab"
    assert tab.call(("stored",)) == {"localStorage a": "1"}
    assert tab.call(("sidewaysOverflow",)) == tab.call(("cutOffText",)) == [0, ""]
    assert tab.call(("reachable", tab.view.controls[0].index))
    assert tab.call(("paragraphs",)) == []
    gestures.press_key(tab, tab.view.controls[0], "Enter")
    assert tab.view.root.text.endswith("abb")
    assert tab.log.errors == ()
    assert tab.load().root.text.endswith("a")


def test_a_form_that_reloads_the_page_is_always_followed(tab, page_file):
    page_file.write_text(
        "<form><button name=sent>Go</button></form><script>document.write(location.search)</script>"
    )
    for _ in range(10):
        assert pressing.press(tab, tab.load().controls[0]).root.text.endswith("?sent=")
