"""The search at `--depth standard`: games drawn from the seed."""

from collections.abc import Callable

from dicespec.generated.findings import MOST_BAD_STARTS, Findings, Search
from dicespec.generated.table import Table

# What play may cost, in actions. A page takes about 25 ms for one and an engine well under 1 ms.
PAGE_BUDGET = 200


def search(table: Table, seed: int, progress: Callable[[str], None]) -> Findings:
    progress("generating games")
    planned, drawn = table.game.scripts(table.terms, seed)
    games = Search(table, avoids_faults=True)
    for number, script in enumerate([*planned, *dict.fromkeys(drawn)], 1):
        out_of_budget = table.terms.is_page and table.cost + len(script) > PAGE_BUDGET
        if out_of_budget and number > len(planned):
            continue
        progress(f"generated game {number}")
        referee = games.play(script)
        never_started = len(referee.moves) <= 1 and not (referee.following or referee.breaches)
        if never_started and (stand_in := table.game.stand_in(script)):
            games.play(stand_in)
        if games.bad_starts >= MOST_BAD_STARTS and not table.terms.is_page:
            table.start_afresh()
            games.bad_starts = 0
        if games.findings.cut_short:
            break
    return games.conclude()
