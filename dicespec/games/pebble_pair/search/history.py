"""What the rules make of each move on a sheet, and what they let Undo do next."""

from dataclasses import dataclass, field

from dicespec.games.pebble_pair.driver import SLOTS
from dicespec.games.pebble_pair.rules import Sheet, read_faces
from dicespec.search.model import Move


@dataclass
class History:
    sheet: Sheet = field(default_factory=dict)
    earlier: list[Sheet] = field(default_factory=list)
    # The rule that promises the next Undo. None beyond one level, where Undo is optional.
    promise: str | None = None
    undone: Sheet | None = None  # what a Redo would bring back

    def rule_for(self, move: Move) -> str:
        if move.op == "new":
            return "start"
        if move.op == "undo":
            return self.promise or ("undo" if self.earlier else "undo-empty")
        if move.op == "reset":
            return "reset" if self.sheet else "reset-empty"
        slot, typed = move.arguments
        faces = read_faces(typed)
        if slot not in SLOTS:
            return "slots"
        if faces is None:
            return "face-rejected"
        if move.op == "add":
            return "no-overwrite" if slot in self.sheet else "face-accepted"
        return "same-faces" if faces == self.sheet.get(slot) else "correction"

    def allowed_after(self, move: Move) -> list[Sheet]:
        """The sheets that the rules permit, the plainest reading first."""
        sheet, rule = self.sheet, self.rule_for(move)
        if move.op in ("new", "reset"):
            return [{}]
        if move.op == "undo" and self.earlier:
            return [self.earlier[-1]] if self.promise else [self.earlier[-1], sheet]
        if rule not in ("face-accepted", "correction"):
            return [sheet]
        slot, typed = move.arguments
        faces = read_faces(typed) or ()
        changed = {**sheet, slot: faces}
        return [changed, sheet] if faces[::-1] == sheet.get(slot) else [changed]

    def follow(self, move: Move) -> None:
        """Takes the move by its plainest reading."""
        self.advance(move, self.allowed_after(move)[0])

    def advance(self, move: Move, sheet: Sheet) -> None:
        """Takes the move as having led to this sheet."""
        if move.op == "new":
            self.earlier, self.promise, self.undone = [], None, None
        elif sheet == self.sheet:
            return
        elif move.op == "undo":
            self.earlier.pop()
            self.promise, self.undone = None, self.sheet
        else:
            self.earlier.append(self.sheet)
            self.promise, self.undone = "reset-undo" if move.op == "reset" else "undo", None
        self.sheet = sheet
