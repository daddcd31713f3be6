"""Keeps text from an implementation short and inert."""

import re
from collections.abc import Iterable, Sequence

# Control characters, line separators, direction overrides, and code points that XML forbids.
_ACTIVE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)

FRAMES_KEPT = 3
# A frame of a stack that comes after its message, as in Node, Java and Rust. Python's comes before.
_FRAME = re.compile(r"\s+at \S.*(\)|:\d+)( \{)?\s*$")
_RUNTIME_LINE = re.compile(
    r"\s+at ((.* \(|async )?node:|(java|jdk)\.[\w.]+/|/rustc/)"
    r"|\s+\.\.\. \d+ (more|lines matching)|Node\.js v\d"
    r"| {1,3}\d+: +(0x[0-9a-f]+ - |<|\S+::|(main|_\w+|rust_\w+)$)"
    r"|stack backtrace:|note: .*`RUST_BACKTRACE="
)
_PANIC = re.compile(r"thread '.*panicked at")  # Its message is on the next line.
_ERROR = re.compile(
    r"Exception in thread |Caused by: |[\w.$]*(Error|Exception)\b|(\S+: )?error(\[\w+\])?: "
)


def inert(text: str) -> str:
    """One line in which every character that a terminal or XML would act on is spelt out."""
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def clip(text: str, length: int = 120) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


def short_stacks(lines: Iterable[str]) -> list[str]:
    """A log in which each stack trace keeps only the program's own innermost frames."""
    kept, depth = [], 0
    for line in lines:
        if not _RUNTIME_LINE.match(line):
            depth = depth + 1 if _FRAME.match(line) else 0
            if depth <= FRAMES_KEPT:
                kept.append(line)
    return kept


def log_excerpt(lines: Sequence[str], count: int) -> list[str]:
    """The end of a log in `count` lines. Up to half are errors' messages, however far back."""
    messages = [
        index
        for index, line in enumerate(lines)
        if _ERROR.match(line) or _PANIC.match(line) or (index and _PANIC.match(lines[index - 1]))
    ]
    by_worth = dict.fromkeys([*messages[::-1][: (count + 1) // 2], *reversed(range(len(lines)))])
    return [lines[index] for index in sorted([*by_worth][:count])]


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower()).strip("-")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shown(value: object) -> str:
    """A value as the features write it."""
    if value is None or value == ():
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(shown, value))
    return str(value)
