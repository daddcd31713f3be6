"""Follows docs/adapters.md: its commands, its code and the output that it promises."""

import re
import shlex
import shutil
import textwrap

import pytest

from tests.support.judging import ROOT

TUTORIAL = (ROOT / "docs" / "adapters.md").read_text("utf-8")
# The numbered steps build on each other, and any other section stands alone.
PARTS = [part for part in re.split(r"(?m)^## (?!\d)", TUTORIAL) if "\n$ " in part]


def paste(method, adapter):
    name = re.match(r"def \w+\(", method)[0]
    stub = rf"(?s)    {re.escape(name)}.*?raise NotImplementedError\n"
    source, found = re.subn(stub, lambda _: textwrap.indent(method, "    "), adapter.read_text())
    assert found == 1
    adapter.write_text(source)


def pattern_of(shown):
    lines = shown.splitlines()
    return "".join(r"(.*\n)*" if line == "..." else re.escape(line) + r"\n" for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.splitlines()[0].strip("# "))
def test_the_commands_print_what_the_tutorial_shows(dicespec, tmp_path, part):
    if "--language rust" in part and not shutil.which("cargo"):
        pytest.skip("no cargo")
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    ran = 0
    for kind, block in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", part):
        if kind == "python":
            paste(block, tmp_path / "adapter.py")
        for step in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, shown = step.partition("\n")
            program, *arguments = shlex.split(command)
            assert program == "dicespec"
            run = dicespec(*arguments)
            assert re.fullmatch(pattern_of(shown), run.stdout), run.stdout + run.stderr
            assert run.code == (1 if re.search("WRONG|FAILED", shown) else 0)
            ran += 1
    assert ran == part.count("\n$ ")
