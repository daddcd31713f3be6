"""An ordinary Pig game is judged as a variant of Bank it, with play set apart from the brief."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from dicespec.games.bank_it.driver import GAME_ID
from dicespec.spec.catalogue import Rule
from dicespec.variant import Variant

BRIEF_ONLY_IDS = ("bank-it.target", "bank-it.fixture-*")
DICE = {"math-random": "its dice come from Math.random", "argument": "each face is handed to it"}
HOW_TO_DECLARE = (
    "for an ordinary Pig game, add `--dice math-random --winning-score 100` (or whatever it plays "
    "to), or put `dice: math-random` and `winning_score` in a target file"
)


@dataclass(frozen=True)
class PigVariant(Variant):
    dice: str = "queue"
    winning_score: int = 20
    checks_faces: bool = field(default=False, compare=False)  # an engine does, with no queue

    @property
    def has_queue(self) -> bool:
        return self.dice == BRIEF.dice

    def to_json(self) -> dict[str, Any]:
        return {} if self == BRIEF else {"dice": self.dice, "winning_score": self.winning_score}

    def ruled_out(self) -> dict[str, str]:
        tags = super().ruled_out()
        if not self.has_queue:
            tags["queue"] = f"the game has no roll queue: {DICE[self.dice]}"
        if not (self.has_queue or self.checks_faces):
            tags["bad-face"] = tags["queue"]
        if self.winning_score != BRIEF.winning_score:
            tags["target-20"] = f"written for a game to 20, and this one is to {self.winning_score}"
        return tags

    def statement(self) -> str | None:
        if self == BRIEF:
            return None
        dice = "" if self.has_queue else f"{DICE[self.dice]} and "
        return (
            "A variant was judged, not the game of the Bank it brief: "
            f"{dice}its winning score is {self.winning_score}."
        )

    def is_brief_only(self, rule: Rule) -> bool:
        if self == BRIEF or rule.game != GAME_ID:
            return False
        needs_a_queue = all({"queue", "bad-face"} & scenario.tags for scenario in rule.scenarios)
        return (
            rule.layer != "engine"
            or any(fnmatchcase(rule.id, pattern) for pattern in BRIEF_ONLY_IDS)
            or (not self.has_queue and (needs_a_queue or rule.id.startswith("bank-it.ledger-")))
        )


BRIEF = PigVariant()
