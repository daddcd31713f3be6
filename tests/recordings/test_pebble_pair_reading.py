"""Each way in which a Pebble Pair page can mislead a reader, with no browser."""

from tests.support.recorded import reread
from tests.support.sketches import each, sheet


def plain_sum(game, player):
    return sum(sum(turn["faces"]) for turn in game.turns if turn["player"] == player)


def averages(written):
    def mean(game, player):
        return game.totals[player] / max(1, sum(turn["player"] == player for turn in game.turns))

    return lambda game: "".join(f"<p>{p}: {written(mean(game, p))}</p>" for p in game.totals)


def round_badges(game):
    counts = [sum(turn["round"] == round_ for turn in game.turns) for round_ in (1, 2, 3)]
    return "".join(f"<p>{'Complete' if count == 3 else 'In progress'}</p>" for count in counts)


def cards(badge, who=lambda game: game.winners):
    return lambda game: "".join(
        f"<section><h3>{player}</h3><p>Total {total}</p>{badge * (player in who(game))}</section>"
        for player, total in game.totals.items()
    )


@each(
    badges={"totals": cards("<b>Winner</b>")},
    rounded_average={"extra": averages(lambda mean: f"Typical {mean:.0f}")},
    average_in_two_sizes={"extra": averages(lambda mean: f"{mean:.1f}</b>".replace(".", ".<b>"))},
    status_of_each_round={"extra": round_badges},
    leader_line={
        "extra": lambda game: f"<p>Leading so far: {max(game.totals, key=game.totals.get)}</p>"
    },
    unlabelled_totals={
        "totals": lambda game: " · ".join(f"{p} {n}" for p, n in game.totals.items())
    },
    sums_beside_the_totals={
        "extra": lambda game: "".join(
            f"<p>{player} without bonuses: {plain_sum(game, player)}</p>" for player in game.totals
        )
    },
)
def test_a_correct_sheet_is_read_in_full(case):
    found = reread(sheet(**case))
    assert (found.wrong, found.unread) == ([], [])


@each(
    word=cards("<b>Champion</b>", lambda game: game.winners[:1]),
    trophy=cards("<b>🏆</b>", lambda game: game.winners[-1:]),
)
def test_a_badge_on_one_of_two_winners_is_wrong_for_ties_alone(case):
    wrong = reread(sheet(totals=case)).wrong
    assert {quantity for quantity, _ in wrong} == {"winners"}
    assert [reason.split(":")[0] for _, reason in wrong] == [f"step {n}" for n in (9, 11, 12, 14)]


@each(
    bar=lambda game: f"<p>Turns in <progress value={len(game.turns)} max=8></progress></p>",
    count=lambda game: f"<p>{max(0, len(game.turns) - 1)}/9 entered</p>",
    badge=lambda game: f"<p>{'Finished' if len(game.turns) > 7 else 'Under way'}</p>",
)
def test_a_wrong_sign_of_progress_is_wrong_about_completion(case):
    assert {quantity for quantity, _ in reread(sheet(case)).wrong} == {"complete"}


@each(line="{} {}; ", sentences="{} is on {}. ", items="<li>{}: {} of a possible 51</li>")
def test_totals_that_are_wrong_throughout_are_still_the_totals(case):
    def totals(game):
        return "".join(case.format(player, plain_sum(game, player)) for player in game.totals)

    assert {quantity for quantity, _ in reread(sheet(totals=totals)).wrong} == {"totals"}
