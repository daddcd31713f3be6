"""Tells a page's prose from its headings, readouts and cards, which may be aligned in any way."""

from typing import NamedTuple

from dicespec.drivers.page.tab import Tab

PROSE_LENGTH = 70
# Of the widest text. Anything wider may be a section of the article that has a border.
CARD_WIDTH = 0.6


class Block(NamedTuple):
    text: str
    align: str
    width: float
    is_boxed: bool  # it has a border, a background or a shadow around it
    is_sign: bool  # a heading, a label or a live readout

    @property
    def is_left_aligned(self) -> bool:
        return self.align.endswith(("start", "left"))


def paragraphs(tab: Tab) -> list[Block]:
    blocks = [Block(**block) for block in tab.call(("textBlocks",))]
    card_width = CARD_WIDTH * max((block.width for block in blocks), default=0)
    return [
        block
        for block in blocks
        if len(block.text) >= PROSE_LENGTH
        if block.is_left_aligned
        or not (block.is_sign or (block.is_boxed and block.width < card_width))
    ]
