"""Whatever a person can read on a page becomes a channel, and nothing else does."""

import pytest

from dicespec.drivers.page import pressing
from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.phrases import Language
from dicespec.learning.signs import Kind

CANVAS = "<canvas id=c></canvas><script>const pen = c.getContext('2d'); %s</script>"
SHOWN = {
    "lines of one block": ("<pre>Pot 9\nBank 14</pre>", [9, 14]),
    "decimals that are whole": ("<p>00.00</p><p>7.0</p>", [0, 7]),
    "generated content": ("<style>p::after { content: attr(data-n) }</style><p data-n=19>", [19]),
    "a field": ("<input readonly value=12>", [12]),
    "a bar": ("<progress max=20 value=13></progress>", [13]),
    "a canvas": (CANVAS % "pen.fillText('Pot 17', 9, 30)", [17]),
    "a canvas that was cleared": (
        CANVAS % "pen.fillText(17, 9, 30); pen.clearRect(0, 0, 300, 150); pen.fillText(8, 9, 60)",
        [8],
    ),
    "a frame": ("<iframe src=part.html></iframe>", [23]),
    "the front of a cube": (
        "<div style='transform-style: preserve-3d; transform: rotateY(180deg)'>"
        + "".join(f"<p style='transform: rotateY({90 * n}deg)'>{n}</p>" for n in range(4)),
        [2],
    ),
    "what is hidden": ("<p hidden>9</p><p style='visibility: hidden'>8</p><p>7</p>", [7]),
}


def numbers(view):
    signs = Channels(Language({"A": "Ann", "B": "Bob"}), 20).look(view).signs.values()
    return sorted({sign.value for sign in signs if sign.kind is Kind.NUMBER})


@pytest.mark.parametrize("name", SHOWN)
def test_numbers_on_show(name, tab, page_file):
    html, expected = SHOWN[name]
    page_file.write_text(html)
    (page_file.parent / "part.html").write_text("<p>Bank 23</p>")
    assert numbers(tab.load()) == expected


def test_a_look_keeps_what_did_not_change(tab, page_file):
    page_file.write_text("<p>Rules 20</p><button onclick='this.append(7)'>n</button>")
    before = tab.load()
    after = pressing.press(tab, before.controls[0])
    assert (numbers(before), numbers(after)) == ([20], [7, 20])
    assert after.root.children[0].element is before.root.children[0].element


def test_a_picture_moves_no_button_from_under_a_click(tab, page_file):
    (page_file.parent / "tall.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="90"/>'
    )
    page_file.write_text(
        "<p id=out></p><button onclick='out.innerHTML += `<br><img src=tall.svg?${++count}>`'>n"
        "</button><script>count = 0</script>"
    )
    tab.load()
    for _ in range(4):
        pressing.press(tab, tab.view.controls[0])
    assert tab.call(("count", "img")) == 4


def test_a_name_follows_a_change_of_class(tab, page_file):
    page_file.write_text(
        "<style>.on i, :not(.on) > b { display: none }</style>"
        "<button onclick='this.className = `on`'><i>Roll</i><b>Wait</b></button>"
    )
    assert pressing.press(tab, tab.load().controls[0]).controls[0].get("label") == "Wait"
