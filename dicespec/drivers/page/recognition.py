"""Which game a page is."""

from dicespec.drivers.page.discovery import Entrance
from dicespec.games import GAMES
from dicespec.verdicts import CannotJudge

# A later game's page may have an earlier one's buttons, so the latest is tried first.
DISCOVERIES = {game.id: game.page() for game in reversed(GAMES.values()) if game.page}


def recognise(entrance: Entrance, asked_for: str | None, cause: str) -> str:
    """`cause` says what may be wrong with a page that is no game."""
    target, view = entrance.target, entrance.tab.view

    def recognised() -> list[str]:
        return [game for game, kind in DISCOVERIES.items() if kind.recognises(entrance.tab.view)]

    found = recognised() or [game for game, kind in DISCOVERIES.items() if kind.claims(target)]
    if asked_for and (asked_for in found or target.map or (not found and view.controls)):
        return asked_for
    mapped = [game for game, kind in DISCOVERIES.items() if {*target.map} <= {*kind.map_keys}]
    behind_a_cover = (game for _ in entrance.candidates() for game in recognised())
    if game := next(iter(found or (mapped if target.map else behind_a_cover)), None):
        return game
    if not view.root.text and not view.controls:
        raise CannotJudge(f"{target.source}: the page is blank{cause}")
    kinds = dict(reversed(DISCOVERIES.items()))
    games = " or as ".join(f"{GAMES[id].title} (it has no {kinds[id].known_by})" for id in kinds)
    advice = "".join(f"; {kind.advice}" for kind in kinds.values() if kind.advice)
    raise CannotJudge(
        f"{target.source}: not recognised as {games}{cause}; --game can say which it is{advice}"
    )
