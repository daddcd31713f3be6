"""Target files in the forms that people save them, and the limits on any YAML file."""

import pytest

from dicespec import targets
from dicespec.support import yaml_files
from dicespec.verdicts import CannotJudge
from tests.support.judging import SUITE

PLAIN = "name: mine\ngame: bank-it\ncmd: node engine.js\n"
FORMS = {
    "BOM": "\ufeff" + PLAIN,
    "UTF-16": PLAIN.encode("utf-16"),
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "trailing blanks": PLAIN.replace("\n", " \t\u00a0\n"),
    "tab after key": PLAIN.replace(": ", ":\t"),
    "no-break space after key": PLAIN.replace(": ", ":\u00a0"),
    "document markers": f"---\n# comment\n{PLAIN}...\n",
    "code fence": f"\n```yaml\n{PLAIN}```\n",
    "capitals": "Name: mine\nGame: Bank It\nCMD: node engine.js",
    "list": PLAIN.replace("node engine.js", "\n  -\u00a0node\n  - engine.js"),
    "JSON": '{"name": "mine", "game": "bank-it", "cmd": "node engine.js"}',
}
DOUBLING = "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(40))
MISTAKES = {
    "misspelt key": ("comd: node engine.js", "unknown key 'comd'; did you mean 'cmd'"),
    "key twice": ("cmd: a\ncmd: b", "2: not valid YAML: the key 'cmd' is given twice"),
    "two kinds": ("cmd: a\npython: b", "found cmd and python"),
    "no kind": ("name: mine", "found none"),
    "empty": ("", "holds keys"),
    "unknown game": ("cmd: a\ngame: pig", 'saw "pig"'),
    "tab indent": ("cmd:\n\t- a", "spaces, not tabs"),
    "tag": ("cmd: !!bool maybe", "1: YAML tags are not read"),
    "control character": ("cmd: \x00", "not valid YAML"),
    "Latin-1": ("name: a\ncmd: café".encode("latin-1"), "2: not UTF-8"),
    "too large": ("#" * (1 << 20) + "\n", "limit of 1 MiB"),
    "too large with aliases": (f"k0: &k0 text\n{DOUBLING}", "limit of 1 MiB with its aliases"),
    "alias in itself": ("cmd: &a [*a]", "contains itself"),
    "too deep": ("cmd: " + "[" * 5000, "limit of 64"),
}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "target.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_means_the_same(saved, content):
    target = targets.from_file(saved(content), SUITE.games)
    assert (target.name, target.game, target.source) == ("mine", "bank-it", "node engine.js")


@pytest.mark.parametrize(("content", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named(saved, content, message):
    with pytest.raises(CannotJudge, match=r"target\.yaml") as error:
        targets.from_file(saved(content), SUITE.games)
    assert message in str(error.value)


def test_text_that_looks_like_a_number_or_a_boolean_stays_text(saved):
    values = yaml_files.read(saved("[+3, 0x3, 010, on, 1.0, 3]"))
    assert values == ["+3", "0x3", "010", "on", "1.0", 3]


def test_nesting_is_allowed_up_to_the_limit(saved):
    assert str(yaml_files.read(saved("[" * 64 + "]" * 64))).count("[") == 64
    with pytest.raises(CannotJudge, match="limit of 64"):
        yaml_files.read(saved("[" * 65 + "]" * 65))
