"""Keeps text from an implementation short and inert."""

import re

# Control characters, line separators, direction overrides, and code points that XML forbids.
_ACTIVE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def inert(text: str) -> str:
    """One line in which every character that a terminal or XML would act on is spelt out."""
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def clip(text: str, length: int = 120) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."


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
