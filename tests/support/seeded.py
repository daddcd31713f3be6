"""Variants of the reference files: seeded faults, and other correct readings of the rules."""

from dataclasses import dataclass
from pathlib import Path

from dicespec import suite
from dicespec.spec import schemas
from dicespec.support import yaml_files

EXAMPLE = suite.ROOT / "examples" / "low-pebble"
READINGS = Path(__file__).parents[1] / "engine" / "programs" / "readings.yaml"
CLASSES = {"bank_it.py": "BankIt", "pebble_pair.py": "PebblePair", "engine.py": "LowPebble"}


@dataclass(frozen=True, kw_only=True)
class Variant:
    id: str
    source: str  # a path under reference_engine/
    folder: Path = suite.ROOT  # of its suite
    description: str
    edits: list  # of {"old": ..., "new": ...}

    def __str__(self):
        return self.id


@dataclass(frozen=True, kw_only=True)
class Fault(Variant):
    rule: str
    verdict: str = "failed"


@dataclass(frozen=True, kw_only=True)
class Reading(Variant):
    not_tested: list = ()  # globs of the written checks that this reading hides
    only: list = ()  # for a page: the rules or checks that this reading bears on


def faults(catalogue_name, folder=suite.ROOT):
    """The faults of a catalogue, named such as "bank-it-engine"."""
    path = folder / "fixtures" / "faults" / f"{catalogue_name}.yaml"
    data = yaml_files.read(path)
    if problem := schemas.problem("faults", data):
        raise ValueError(f"{path}: {problem}")
    return [Fault(source=data["source"], folder=folder, **entry) for entry in data["faults"]]


def readings(path=READINGS):
    return [Reading(**entry) for entry in yaml_files.read(path)["readings"]]


def patched_source(variant):
    """The text of the variant's reference file, with its edits applied."""
    original = (variant.folder / "reference_engine" / variant.source).read_text("utf-8")
    places = []
    for edit in variant.edits:
        if (count := original.count(edit["old"])) != 1:
            raise ValueError(f"{variant}: {edit['old']!r} occurs {count} times in {variant.source}")
        places.append((original.index(edit["old"]), edit["old"], edit["new"]))
    pieces, position = [], 0
    for start, old, new in sorted(places):
        if start < position:
            raise ValueError(f"{variant}: the edit of {old!r} overlaps another")
        pieces += [original[position:start], new]
        position = start + len(old)
    return "".join([*pieces, original[position:]])


def write_patched(variant, folder):
    """Saves the variant in the folder, and returns its path."""
    path = Path(folder) / Path(variant.source).name
    path.write_text(patched_source(variant), "utf-8")
    return path


def python_class(variant, folder):
    """Saves a variant of an engine, and returns what `--python` takes."""
    return f"{write_patched(variant, folder)}:{CLASSES[variant.source]}"
