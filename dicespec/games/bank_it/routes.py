"""Plans ordinary play that reaches a position, because no game has a staging control."""

from dicespec.games.bank_it.rules import Play


def faces_summing_to(points: int) -> list[int]:
    """The fewest faces from 2 to 6 with this sum."""
    if points < 0 or points == 1:
        raise ValueError(f"no bank or subtotal can be {points}")
    sixes, rest = divmod(points, 6)
    if rest == 1:
        return [6] * (sixes - 1) + [5, 2]
    return [6] * sixes + [rest] * (rest > 0)


def route_to(bank_a: int, bank_b: int, active: str, subtotal: int) -> list[Play]:
    """Moves from a new game to a position in play. A turn that banks nothing ends in a 1."""

    def turn(points: int) -> list[Play]:
        return [*faces_summing_to(points), None] if points else [1]

    turns = [bank_a, bank_b] if bank_a or bank_b else []
    if active == "B":
        turns = [bank_a, bank_b, 0] if bank_b else [bank_a]
    return [*(move for points in turns for move in turn(points)), *faces_summing_to(subtotal)]
