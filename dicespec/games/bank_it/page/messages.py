"""Tells a refusal's message from the things that a page says in ordinary play."""

import re
from collections.abc import Iterable

from dicespec.drivers.page.dom import View, sentences, shape
from dicespec.drivers.page.labels import words
from dicespec.support.text import clip
from dicespec.verdicts import Seen, Unseen

_COMPLAINT = words(
    r"invalid|reject\w*|refus\w*|error|must|cannot|can['’]t|missing|correct\w*|fix|bad|wrong"
    r"|not (?:an? )?(?:valid|whole|integer|face|loaded|allowed)|block\w*|problem|exhaust\w*|used up"
    r"|r[au]n out|empty|no (?:more|entries|faces|rolls)|more (?:\w+ )?(?:data|faces|entries|rolls)"
    r"|end of|spent|too (?:long|many)|at (?:most|least)|required|needed|supply|further"
)


class Messages:
    def __init__(self) -> None:
        self._ordinary: set[str] = set()

    def learn(self, views: Iterable[View]) -> None:
        for view in views:
            self._ordinary |= set(map(_template, _sentences(view)))

    def complaint(self, view: View) -> str:
        return next((text for text in self._unusual(view) if _COMPLAINT.search(text)), "")

    def after_refusal(self, before: View, view: View) -> Seen[str]:
        """Anything unusual that the action brought up, or a complaint that is still showing."""
        if spoken := view.said("alert", "invalid"):
            return clip(spoken[0], 300)
        earlier, unusual = set(_sentences(before)), self._unusual(view)
        fresh = [text for text in unusual if text not in earlier]
        complaints = [text for text in (*fresh, *unusual) if _COMPLAINT.search(text)]
        wordy = [text for text in fresh if len(text.split()) > 1]
        if complaints or wordy:
            return clip((complaints or wordy)[0], 300)
        if unclear := [text for text in unusual if len(text.split()) > 3]:
            return Unseen(f"it is unclear whether {clip(unclear[0], 80)!r} explains the refusal")
        if view.has_blind_spot:
            return Unseen("no message was found, but the page has a canvas or a frame")
        return ""

    def _unusual(self, view: View) -> list[str]:
        return [
            text
            for text in _sentences(view)
            if _template(text) not in self._ordinary and re.search(r"[^\W\d]{3}", text)
        ]


def _sentences(view: View) -> list[str]:
    texts = [
        text
        for seen in (*view.glimpses, view)
        for text in (
            *(node.line for node in seen.lines if not node.is_offscreen),
            *(
                node.text
                for node in seen.controls
                if node.get("control") == "button" and not node.is_offscreen
            ),
        )
    ]
    return [sentence for text in (*view.said("alert"), *texts) for sentence in sentences(text)]


def _template(sentence: str) -> str:
    return re.sub(r"#(?:\W+#)+", "#", shape(re.sub(r"\b[AB]\b", "0", sentence)))
