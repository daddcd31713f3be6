"""Low Pebble: Pebble Pair adapted for two players, four rounds and eight-sided dice."""

from dicespec.authoring import Refused, Ruled, Typed, action, by, game, quantity

PLAYERS = ("Dara", "Eli")
ROUNDS = (1, 2, 3, 4)
FACE = Typed(range(1, 9), wrong=("0", "9", "", "-1", "2.5", "12", "x"))

# The state is every sheet so far, for Undo. A sheet maps a player and a round to two faces.
Sheets = list[dict[tuple[str, int], tuple[int, int]]]


@action("{player} enters {first} and {second} for round {round}", button="Add turn")
def add(sheets: Sheets, player: str, round: int, first: str, second: str) -> Ruled:
    """Records a turn. Its faces are text, as typed."""
    if not {first.strip(), second.strip()} <= set(FACE.right):
        raise Refused("face-rejected")
    if (player, round) in sheets[-1]:
        raise Refused("no-overwrite")
    faces = int(first), int(second)
    rule = "score-bonus" if faces[0] == faces[1] else "score-sum"
    return by(rule, [*sheets, {**sheets[-1], (player, round): faces}])


@action("Undo is used")
def undo(sheets: Sheets) -> Ruled:
    """Takes back the last turn that was entered."""
    if len(sheets) == 1:
        raise Refused("undo-empty")
    return by("undo", sheets[:-1])


@quantity()
def score(sheets: Sheets, player: str, round: int) -> int | None:
    """A turn's score, or nothing until it is entered."""
    faces = sheets[-1].get((player, round))
    return sum(faces) + 5 * (faces[0] == faces[1]) if faces else None


@quantity("totals")
def total(sheets: Sheets, player: str) -> Ruled:
    """The sum of a player's scores."""
    return by("totals", sum(score(sheets, player, round) or 0 for round in ROUNDS))


@quantity("winner wins win")
def winners(sheets: Sheets) -> Ruled:
    """Whoever has the lowest total, once the sheet is full."""
    if len(sheets[-1]) < len(PLAYERS) * len(ROUNDS):
        return by("completion", set())
    lowest = min(total(sheets, player) for player in PLAYERS)
    found = {player for player in PLAYERS if total(sheets, player) == lowest}
    return by("winner" if len(found) == 1 else "joint-winners", found)


LOW_PEBBLE = game(
    "low-pebble",
    "Low Pebble",
    about="""Dara and Eli each roll two eight-sided dice in each of four rounds, and the program
    keeps the sheet. A turn scores the sum of its faces, and 5 more if they match. When all eight
    turns are in, the lowest total wins, and a tie is shared.""",
    start=[{}],
    values={"player": PLAYERS, "round": ROUNDS, "first": FACE, "second": FACE},
    actions=[add, undo],
    quantities=[score, total, winners],
    reference="engine.py:LowPebble",
)
