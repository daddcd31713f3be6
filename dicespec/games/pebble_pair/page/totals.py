"""Signs of each player's total, wherever the standings put that player."""

from collections.abc import Iterator, Sequence

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.labels import cues, words
from dicespec.drivers.page.reading import drawings
from dicespec.drivers.page.reading.numbers import Numbers, owned_signs
from dicespec.drivers.page.reading.signs import ASIDE, FILLER, Glossary, Sign
from dicespec.drivers.page.reading.tracks import Quantity, Value
from dicespec.games.pebble_pair.driver import PLAYERS, ROUNDS, Slot
from dicespec.games.pebble_pair.page.names import PLAYER_NAMES, ROUND_NAMES
from dicespec.games.pebble_pair.page.regions import Regions
from dicespec.games.pebble_pair.page.sheet import named_slot
from dicespec.games.pebble_pair.page.trial_play import Entered, total, turns_of
from dicespec.games.pebble_pair.rules import score

HIGHEST_TOTAL = 51
GLOSSARY = Glossary(
    own=cues(total=r"(?:(?:grand|running|final|partial) )?(?:sub)?totals?"),
    vague=cues(
        total=r"scores?|scored|points?|pts|standings?|leaderboard|scoreboard|rankings?|table|tally"
        r"|equals|current|final|partial|provisional|overall|results?|progress|podium"
    ),
    aside=words(
        rf"{ASIDE}|bonus(?:es)?|plus|dice|pips|faces|doubles|pairs|turns?|rounds?|last|latest"
        r"|missing|recorded|entered|played|by(?= *\|)|pace|reach"
    ),
    filler=words(rf"{FILLER}|sheet|all|st|nd|rd"),
    badges=words(
        r"(?:joint |co-)?(?:winners?|leaders?)|leading|runner-up|(?:in)?complete|finished|tied"
        r"|(?:first|second|third|\dst|\dnd|\drd)(?: place)?"
    ),
)
NUMBERS = Numbers(PLAYER_NAMES, GLOSSARY, ROUND_NAMES)


def quantity(regions: Regions) -> Quantity[Entered]:
    def signs(nodes: Sequence[Node]) -> Iterator[Sign]:
        outside = regions.outside(nodes)
        yield from owned_signs([n for n in NUMBERS.on(outside) if not named_slot(n)], "total")
        yield from drawings.bars(outside, NUMBERS, "total", HIGHEST_TOTAL)

    def scores(at: Entered, player: str) -> list[int]:
        return [score(faces) for faces in turns_of(at, player)] or [0]

    def bonuses(at: Entered, player: str) -> int:
        return total(at, player) - sum(map(sum, turns_of(at, player)))

    def turns(at: Entered, player: str) -> int:
        return len(turns_of(at, player))

    def best(at: Entered, player: str) -> int:
        return max(total(at, other) for other in PLAYERS)

    return Quantity(
        "{}'s total",
        dict.fromkeys(PLAYERS, "totals"),
        signs,
        total,
        lookalikes=(
            *map(_score_in, ROUNDS),
            turns,
            bonuses,
            best,
            lambda at, player: bonuses(at, player) // 5,
            lambda at, player: turns(at, player) * HIGHEST_TOTAL // 3,
            lambda at, player: len(ROUNDS) - turns(at, player),
            lambda at, player: scores(at, player)[-1],
            lambda at, player: max(scores(at, player)),
            lambda at, player: total(at, player) // max(1, turns(at, player)),
            lambda at, player: int(total(at, player) / max(1, turns(at, player)) + 0.5),
            lambda at, player: HIGHEST_TOTAL - total(at, player),
            lambda at, player: total(at, player) + 17 * (len(ROUNDS) - turns(at, player)),
            lambda at, player: best(at, player) - total(at, player),
            lambda at, player: 1 + sum(total(at, other) > total(at, player) for other in PLAYERS),
        ),
        echoes=(
            lambda at, player: scores(at, player)[-1],
            lambda at, player: total(at, player) - scores(at, player)[-1],
            lambda at, player: total(at, player) - bonuses(at, player),
            lambda at, player: total(at, player) * 3 // max(1, turns(at, player)),
            lambda at, player: min(scores(at, player)),
        ),
        owners_are_alike=True,
    )


def _score_in(round_: int) -> Value[Entered]:
    return lambda at, player: score(faces) if (faces := at.get(Slot(player, round_))) else 0
