"""From what an adapter was seen to do, the likely mistake in it."""

import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from dicespec.drivers.engine.implementation import Launch
from dicespec.drivers.engine.protocol import VERSION, Message
from dicespec.verdicts import FaultKind, TargetFault

OUTPUT_BYTES = 1 << 16
BAD_INPUT = (
    'bad input must not crash the engine: reply with a message in "refused", and the state '
    "(a Python class raises ValueError)"
)
UNKNOWN_FIELDS = "ignore any field of a request that you do not know"
SENT_AHEAD = (
    "requests are sent ahead of replies, so one read may hold several lines or part of one: "
    "keep one buffered reader, and split its input at newlines"
)
REFUSED_IS_FOR_REFUSALS = 'leave "refused" out of the reply when a request is accepted'
NO_NEWLINE = "the reply has no newline after it: end every reply with one"
NOT_FLUSHED = (
    "the reply came only when the input ended: flush stdout after each reply, "
    "and answer each line as it arrives instead of reading all the input first"
)
NEVER_FLUSHED = (
    "it exits when its input ends, so it is not looping: flush stdout after each reply "
    "(in Java, call flush() on the PrintWriter), and answer every request"
)
NEVER_ANSWERED = (
    "it exits when its input ends, so it is not looping: answer every request, "
    'if only with "unsupported": true, and flush stdout after each reply'
)
PROMPTS = (
    "it prompts for input, so it is a game for a person and not an adapter: judge the file that "
    "holds its logic with `dicespec run FILE`, or write an adapter with `dicespec init`"
)
_PROMPT = re.compile(r"[:?>)\]]\s*$")
MALFORMED = {
    FaultKind.NO_SEQ: 'copy the request\'s "seq" into its reply',
    FaultKind.SEQ_AS_TEXT: '"seq" is a number: copy it from the request as it is',
    FaultKind.WRONG_SEQ: 'answer each request exactly once, in order, with that request\'s "seq"',
    FaultKind.WRONG_PROTOCOL: (
        f'this dicespec speaks version {VERSION}: reply with "protocol": {VERSION}'
    ),
    FaultKind.NOT_UTF8: "write replies in UTF-8, or escape every character beyond ASCII",
    FaultKind.JOINED_ON_A_LINE: NO_NEWLINE,
    FaultKind.SPLIT_OVER_LINES: "write each reply on one line: turn off pretty-printing",
    FaultKind.NOT_JSON: (
        "a line of stdout that starts with { must be JSON: "
        "use a JSON encoder for replies, and print anything else to stderr"
    ),
    FaultKind.REFUSAL_WITHOUT_STATE: 'a refusal carries the unchanged "state" too',
    FaultKind.REFUSAL_NOT_TEXT: (
        '"refused" is the message, as text; leave it out when a request is accepted'
    ),
    FaultKind.NO_STATE: 'put the game\'s fields inside "state"',
    FaultKind.MISSING_FIELD: "add that field to the reply",
    FaultKind.NUMBER_AS_TEXT: "send numbers as JSON numbers, without quotes",
    FaultKind.WRONG_SHAPE: "give that field the shape that the protocol reference shows",
}
_SPOILT_STATE = re.compile(
    r"malformed reply: (state\.|state: '\w+' is a required|.*\((NaN|-?Infinity) is not JSON\))"
)


class Symptoms(NamedTuple):
    fault: TargetFault
    unfinished_line: bytes
    sent: Sequence[Message]  # every request so far; the last is the one that went wrong
    launch: Launch
    timeout: float  # for the engine to start afresh, and get as far again


def is_about_the_state(cause: str) -> bool:
    """Whether a reply is malformed by a value of the game's, and not by the adapter's wrapping."""
    return bool(_SPOILT_STATE.match(cause))


def explain(symptoms: Symptoms, about_the_request: str = "") -> str:
    kind = symptoms.fault.kind
    if hint := MALFORMED.get(kind):
        return hint
    if kind is FaultKind.OVERSIZED:
        return "send only the state's own fields, and end every reply with a newline"
    seq = rf'"seq"\s*:\s*{len(symptoms.sent)}\b'
    if symptoms.unfinished_line.startswith(b"{"):
        return NO_NEWLINE
    if hint := _reply_in_the_log(symptoms.fault.log, seq):
        return hint
    said = [symptoms.unfinished_line.decode(errors="replace"), *symptoms.fault.log[-1:]]
    if len(symptoms.sent) == 1 and any(map(_PROMPT.search, said[: 1 + symptoms.fault.timed_out])):
        return PROMPTS
    if not symptoms.fault.timed_out:
        if kind is FaultKind.EXITED:
            return "the engine is one long-lived process: keep reading lines until the input ends"
        return about_the_request or "it crashed or could not start: its log should say why"
    late = output_at_end_of_input(symptoms.launch, symptoms.sent, symptoms.timeout)
    if late is not None:
        if re.search(seq.encode(), late):
            return NOT_FLUSHED if late.endswith(b"\n") else f"{NO_NEWLINE}, and flush stdout"
        return NEVER_FLUSHED if len(symptoms.sent) == 1 else NEVER_ANSWERED
    option = "--start-timeout" if len(symptoms.sent) == 1 else "--timeout"
    return about_the_request or (
        'answer every request, if only with "unsupported": true, and look for an endless loop; '
        f"if the engine is just slow, raise {option}"
    )


def output_at_end_of_input(launch: Launch, sent: Sequence[Message], timeout: float) -> bytes | None:
    """What a fresh engine writes for these requests, or None if it does not then exit."""
    lines = "".join(json.dumps({"seq": seq, **each}) + "\n" for seq, each in enumerate(sent, 1))
    with tempfile.TemporaryFile() as output, suppress(subprocess.TimeoutExpired):
        streams: Any = {"input": lines.encode(), "stdout": output, "stderr": subprocess.DEVNULL}
        subprocess.run(launch.command, cwd=launch.folder, timeout=timeout, **streams)
        output.seek(max(0, output.seek(0, 2) - OUTPUT_BYTES))
        return output.read()
    return None


def _reply_in_the_log(log: Sequence[str], seq: str) -> str | None:
    # An adapter may log its requests, which have the same seq and also an op.
    lines = [line for line in log if re.search(seq, line) and '"op"' not in line]
    if not lines:
        return None
    if lines[-1].startswith("{"):
        return "the reply went to stderr: write it to stdout"
    return "a reply's line must start with {: print no prompt, label or space before it"
