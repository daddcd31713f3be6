"""Judges the reference engine and pages again, and rewrites reports/."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Relative to the checkout, so that no report holds a path of the machine that wrote it.
REFERENCES = {
    "reference-engine": [],
    "bank-it-page": ["reference_engine/pages/bank-it.html"],
    "pebble-pair-page": ["reference_engine/pages/pebble-pair.html"],
}


def refresh(name: str, out: Path) -> int:
    shutil.rmtree(out / name, ignore_errors=True)
    print(f"Judging {name}", flush=True)
    command = [sys.executable, "-P", "-m", "dicespec", "run", *REFERENCES[name], "--strict"]
    done = subprocess.run(
        [*command, "--out", str(out / name)], cwd=ROOT, stdout=subprocess.PIPE, text=True
    )
    lines = done.stdout.splitlines()
    print("\n".join(lines if done.returncode else lines[-2:]))
    return done.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=REFERENCES, action="append", help="default: all three")
    parser.add_argument("--out", type=Path, default=ROOT / "reports")
    arguments = parser.parse_args()
    shutil.rmtree(arguments.out / "specification", ignore_errors=True)
    docs = [sys.executable, "-P", "-m", "dicespec", "docs"]
    subprocess.run([*docs, "--out", arguments.out / "specification"], check=True)
    return max([refresh(name, arguments.out.absolute()) for name in arguments.only or REFERENCES])


if __name__ == "__main__":
    sys.exit(main())
