"""Which game a page is."""

from dicespec.drivers.page.dom import Node, View
from dicespec.games import GAMES
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge

# A later game's page may have an earlier one's buttons, so the latest is tried first.
DISCOVERIES = {game.id: game.page() for game in reversed(GAMES.values()) if game.page}


def recognise(view: View, target: Target, asked_for: str | None, cause: str) -> str:
    """`cause` says what may be wrong with a page that is no game."""
    found = [game for game, kind in DISCOVERIES.items() if kind.recognises(view)]
    found = found or [game for game, kind in DISCOVERIES.items() if kind.claims(target)]
    if asked_for and (asked_for in found or target.map or (not found and view.controls)):
        return asked_for
    if found:
        return found[0]
    for game, kind in DISCOVERIES.items():
        if target.map and set(target.map) <= set(kind.map_keys):
            return game
    if not view.root.text and not view.controls:
        raise CannotJudge(f"{target.source}: the page is blank{cause}")
    games = " or as ".join(
        f"{GAMES[game].title} (it has no {kind.known_by})"
        for game, kind in reversed(DISCOVERIES.items())
    )
    advice = next(
        filter(None, (kind.advice(view) for kind in DISCOVERIES.values())),
        "a target file with `game` and `map` can say what it is",
    )
    raise CannotJudge(f"{target.source}: not recognised as {games}{cause}; {advice}")


def main_control(view: View) -> Node | None:
    return next(filter(None, (kind.main_control(view) for kind in DISCOVERIES.values())), None)
