"""An engine's ledger rows, in which every figure has one meaning."""

from functools import lru_cache

from dicespec.games.bank_it.driver import LedgerFigure, LedgerRow, Scores

Numbers = tuple[int, int, int]  # as in Scores


@lru_cache(maxsize=8192)
def exact_row(
    actor: str, action: str, face: int | None, before: Numbers, after: Numbers
) -> LedgerRow:
    figures = _figures("before", before) + _figures("after", after)
    return LedgerRow(actor, action, () if face is None else (face,), figures)


@lru_cache(maxsize=4096)
def _figures(moment: str, numbers: Numbers) -> tuple[LedgerFigure, ...]:
    return tuple(
        LedgerFigure(value, (moment,), (score,))
        for score, value in zip(Scores._fields, numbers, strict=True)
    )
