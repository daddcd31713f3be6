"""Where the suite's folders are: here when installed, at the top of the checkout otherwise."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent
ROOT = _HERE if (_HERE / "features").is_dir() else _HERE.parents[1]

# Makes `dicespec.suite.steps` importable in both places, and never as a top-level `steps`.
__path__ = [str(ROOT)]
