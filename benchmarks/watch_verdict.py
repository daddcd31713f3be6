"""Under --watch: from saving a fix to the verdict on what had failed, against a whole run."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import Result
from dicespec import suite

BANKING = "game.banks[actor] += game.subtotal;"
# A Hold on 0 banks a point, which written scenarios and generated games both find.
MISTAKE = "game.banks[actor] += game.subtotal || 1;"


def measure() -> Result:
    """The whole run is the one that the fix starts, so the time to start a command is left out."""
    correct = (suite.ROOT / "reference_engine" / "pages" / "bank-it.html").read_text("utf-8")
    command = [sys.executable, "-P", "-m", "dicespec", "run", "game.html", "--watch"]
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "game.html")
        page.write_text(correct.replace(BANKING, MISTAKE), "utf-8")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as watch:

            def time_of(words: str) -> float:
                if not any(words in line for line in watch.stdout or ()):
                    raise RuntimeError(f"the watch never said {words!r}")
                return time.monotonic()

            try:
                saved = time_of("Watching")
                page.write_text(correct, "utf-8")
                written, generated, whole = (
                    time_of(words) - saved for words in ("had failed", "had failed", "Watching")
                )
            finally:
                watch.terminate()
    return Result(
        "From a save to the verdict on the written checks that had failed, against a whole run",
        written / whole,
        0.25,
        f"{written:.1f} s against {whole:.1f} s; with the generated ones, {generated:.1f} s",
        at_most=True,
    )
