"""Tells a refusal's message from the things that a page says in ordinary play."""

from collections.abc import Iterable
from functools import cached_property

from dicespec.drivers.page import controls
from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import View, sentences
from dicespec.drivers.page.phrases import Phrase
from dicespec.support.text import clip
from dicespec.verdicts import Seen, Unseen


class Messages:
    def __init__(self, channels: Channels, ordinary: Iterable[View]) -> None:
        self._channels, self._ordinary = channels, ordinary

    def news(self, view: View) -> str:
        """A sentence in words that ordinary play never used."""
        found = (each for each in self.unusual(view) if len(each.words - self._words) > 1)
        return clip(next((phrase.text for phrase in found), ""), 300)

    def after_refusal(self, before: View, view: View) -> Seen[str]:
        """Anything unusual that the action brought up, or news that is still showing."""
        earlier, unusual = self._sentences(before), self.unusual(view)
        fresh = [phrase.text for phrase in unusual if phrase not in earlier]
        if said := next(iter([*view.said("alert", "invalid"), *fresh]), self.news(view)):
            return clip(said, 300)
        if unusual:
            return Unseen(
                f"it is unclear whether {clip(unusual[0].text, 80)!r} explains the refusal"
            )
        if view.has_blind_spot:
            return Unseen("no message was found, but the page has a canvas or a frame")
        return ""

    @cached_property
    def _shapes(self) -> dict[str, Phrase]:
        return {phrase.shape: phrase for view in self._ordinary for phrase in self._sentences(view)}

    @cached_property
    def _words(self) -> set[str]:
        return {word for phrase in self._shapes.values() for word in phrase.words}

    def unusual(self, view: View, least_words: int = 2) -> list[Phrase]:
        said = self._sentences(view)
        return [p for p in said if p.shape not in self._shapes and len(p.words) >= least_words]

    def _sentences(self, view: View) -> list[Phrase]:
        """A field's label and a working button are offers, and explain nothing."""
        texts = [
            node.line
            for seen in (*view.glimpses, view)
            for node in self._channels.live(seen.root)
            if not (node.is_in_line or node.closest("label", "legend"))
            if not node.get("control") or controls.is_disabled(node)
        ]
        said = (sentence for text in (*view.said("alert"), *texts) for sentence in sentences(text))
        return list(map(self._channels.language.phrase, said))
