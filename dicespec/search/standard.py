"""The search at `--depth standard`: games drawn from the seed."""

from collections.abc import Callable

from dicespec.search.findings import MOST_BAD_STARTS, Findings, Search
from dicespec.search.player import Player

# What play may cost, in actions, on a target that is not quick.
SLOW_BUDGET = 200


def search(player: Player, seed: int, progress: Callable[[str], None]) -> Findings:
    progress("generating games")
    planned, drawn = player.game.scripts(player.terms, seed)
    games, is_quick = Search(player, avoids_faults=True), player.capabilities.is_quick
    for number, script in enumerate([*planned, *dict.fromkeys(drawn)], 1):
        out_of_budget = not is_quick and player.cost + len(script) > SLOW_BUDGET
        if out_of_budget and number > len(planned):
            continue
        progress(f"generated game {number}")
        referee = games.play(script)
        never_started = len(referee.moves) <= 1 and not (referee.following or referee.breaches)
        if never_started and (stand_in := player.game.stand_in(script)):
            games.play(stand_in)
        if games.bad_starts >= MOST_BAD_STARTS and is_quick:
            player.start_afresh()
            games.bad_starts = 0
        if games.findings.cut_short:
            break
    return games.conclude()
