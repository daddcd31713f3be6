"""`conformance("game.html")`, in a user's own pytest run."""

import os
import re
import subprocess
import sys

TEST_FILE = """\
from dicespec.testing import conformance

test_page = conformance("game.html", depth="examples")
test_absent = conformance("absent.html")
"""


def test_each_selected_check_of_a_page_is_a_test(edited, tmp_path):
    edited("textContent = game.banks.A;", "textContent = game.banks.A && game.banks.A + 1;")
    (tmp_path / "test_game.py").write_text(TEST_FILE)
    env = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    chosen = "fixture-early-hold or bank-it.title or no-stakes or absent"
    command = [sys.executable, "-m", "pytest", "-v", "-k", chosen]
    said = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    assert re.findall(r"(?m)^test_game.py::(test_\w+)(?:\[([\w.-]+)\S*)? (\w+)", said) == [
        ("test_page", "bank-it.fixture-early-hold", "FAILED"),
        ("test_page", "bank-it.title", "PASSED"),
        ("test_absent", "", "FAILED"),
    ]
    assert "bank A: expected 9, saw 10" in said
    assert "absent.html: no such file" in said
