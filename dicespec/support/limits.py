"""The stated limits. Past one, the answer is a quick message that names it."""

MIB = 1024 * 1024
REPLY_BYTES = 8 * MIB
PAGE_BYTES = 10 * MIB
PAGE_ELEMENTS = 20_000  # on show
INPUT_BYTES = MIB
NESTING = 64
CLASS_BYTES = 2048 * MIB  # unpacked
CLASS_ENTRIES = 100_000
SUBMISSION_BYTES = 100 * MIB
SUBMISSION_ENTRIES = 10_000
ZIP_DEPTH = 3
TIMEOUTS_PER_GAME = 10
LOG_LINES = 20


def nests_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(NESTING + 1):
        containers = [item for item in level if isinstance(item, (dict, list))]
        if not containers:
            return False
        level = [
            child
            for item in containers
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    return True
