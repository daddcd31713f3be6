"""Which game a page is."""

from dicespec.drivers.page.discovery import Discovery, Entrance
from dicespec.game import Game
from dicespec.settings import Settings
from dicespec.verdicts import CannotJudge


def recognise(entrance: Entrance, settings: Settings, cause: str) -> tuple[Game, type[Discovery]]:
    """`cause` says what may be wrong with a page that is no game."""
    target, view, games = entrance.target, entrance.tab.view, settings.suite.games
    # A later game's page may have an earlier one's buttons, so the latest is tried first.
    kinds = {game: game.page() for game in [*games.values()][::-1] if game.page}

    def recognised() -> list[Game]:
        return [game for game, kind in kinds.items() if kind.recognises(entrance.tab.view)]

    found = recognised() or [game for game, kind in kinds.items() if kind.claims(target)]
    asked_for = games.get(settings.game or "")
    if asked_for in kinds and (asked_for in found or target.map or (not found and view.controls)):
        return asked_for, kinds[asked_for]
    mapped = [game for game, kind in kinds.items() if {*target.map} <= {*kind.map_keys}]
    behind_a_cover = (game for _ in entrance.candidates() for game in recognised())
    if game := next(iter(found or (mapped if target.map else behind_a_cover)), None):
        return game, kinds[game]
    if not view.root.text and not view.controls:
        raise CannotJudge(f"{target.source}: the page is blank{cause}")
    lacks = " or as ".join(f"{g.title} (it has no {kinds[g].known_by})" for g in reversed(kinds))
    advice = "".join(f"; {kind.advice}" for kind in kinds.values() if kind.advice)
    raise CannotJudge(
        f"{target.source}: not recognised as {lacks}{cause}; --game can say which it is{advice}"
    )
