"""Installed outside the checkout, it judges an engine from a folder full of traps."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.generating import sampled
from tests.support.judging import FEW_CHECKS, ROOT

SHIPPED = ["dicespec", "features", "fixtures", "reference_engine", "schemas", "steps"]
BUILD_FILES = ["pyproject.toml", "hatch_build.py", "README.md", ".gitignore"]
TRAP = "raise SystemExit('a file of the user was imported')\n"

pytestmark = pytest.mark.slow


def call(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    for name in SHIPPED:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        (folder / name / "__pycache__").mkdir()
        (folder / name / "__pycache__" / "stale.cpython-311.pyc").touch()
    for name in BUILD_FILES:
        shutil.copy(ROOT / name, folder)
    return folder


def wheel(checkout):
    # By way of an sdist, so that what an sdist leaves out is noticed too.
    call(sys.executable, "-m", "build", "--no-isolation", checkout)
    return next(checkout.glob("dist/*.whl"))


def git_url(checkout):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    environment = {"PATH": os.environ["PATH"]}
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Everything"]):
        call(*git, *arguments, env=environment)
    return f"git+{checkout.as_uri()}"


def install(source, home):
    """Into a new environment, which borrows only the dependencies from this one."""
    venv.create(home)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    call(*pip, "--no-build-isolation", "--ignore-installed", "--prefix", home, source)
    return Path(sysconfig.get_path("purelib", vars={"base": home}))


@pytest.mark.parametrize("source", sampled([wheel, git_url], 2))
def test_an_installed_copy_judges_an_engine(source, checkout, tmp_path):
    home = tmp_path / "environment"
    packages = install(source(checkout), home)
    shutil.rmtree(checkout)
    assert [path.name for path in packages.iterdir() if path.suffix != ".dist-info"] == ["dicespec"]
    assert list(packages.rglob("__pycache__")) == []
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    project = tmp_path / "my dice game"
    shutil.copytree(ROOT / "examples" / "python", project)
    for name in ("conftest.py", "steps.py"):
        (project / name).write_text(TRAP)
    (project / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option\n")
    traps = {"PYTEST_ADDOPTS": "--collect-only", "PYTHONOPTIMIZE": "1"}

    def python(*arguments):
        return call(home / "bin" / "python", *arguments, cwd=project, env=os.environ | traps)

    assert str(packages) in python("-c", "from dicespec import suite; print(suite.ROOT)")
    command = home / "bin" / "dicespec"
    python(command, "init", "starter")
    for target in (["--python", "bank_it.py:BankIt"], []):
        python(command, "run", *target, *FEW_CHECKS)
        report = json.loads((project / "reports/latest/report.json").read_text())
        assert report["summary"] == {"passed": 3, "failed": 0, "not_tested": 0}

    # A new suite works at once, as a folder and as an installed package.
    python(command, "new", "g")
    shutil.copytree(project / "g", packages / "my_games")
    (about := packages / "my_games-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: my-games\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[dicespec.suites]\nmine = my_games\n")
    (project / "dicespec.yaml").unlink()
    for suite in ("g", "mine"):
        python(command, "run", "--suite", suite)
        checks = json.loads((project / "reports/latest/report.json").read_text())["checks"]
        assert {c["id"]: c["status"] for c in checks}["race.winning/generated"] == "passed"
