"""The stated limits. Past one, the answer is a quick message that names it."""

from dataclasses import dataclass
from typing import Any

_CONTAINERS = {dict, list}
MIB = 1024 * 1024
REPLY_BYTES = 8 * MIB
PAGE_BYTES = 10 * MIB
PAGE_ELEMENTS = 20_000  # on show
INPUT_BYTES = MIB
BRIEF_WORDS = 20_000
NESTING = 64
CLASS_BYTES = 2048 * MIB  # unpacked
CLASS_ENTRIES = 100_000
SUBMISSION_BYTES = 100 * MIB
SUBMISSION_ENTRIES = 10_000
ZIP_DEPTH = 3
TIMEOUTS_PER_GAME = 10
LOG_LINES = 20


@dataclass(frozen=True)
class Timeouts:
    timeout: float = 5.0  # in seconds, for one action
    start_timeout: float = 30.0


def nests_too_deep(value: object) -> bool:
    level: list[Any] = [[value]]
    for _ in range(NESTING + 1):
        contents = (each.values() if type(each) is dict else each for each in level)
        level = [item for items in contents for item in items if type(item) in _CONTAINERS]
    return bool(level)
