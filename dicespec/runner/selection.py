"""Which checks a run holds. A selection that matches nothing is an error, never a pass."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from dicespec.drivers import Implementation
from dicespec.runner.rehearsal import rehearse
from dicespec.settings import Settings
from dicespec.spec import catalogue, lint
from dicespec.spec.catalogue import DEPTHS, Check
from dicespec.spec.schemas import suggest
from dicespec.verdicts import CannotJudge

PROBLEMS_SHOWN = 20


def wanted(settings: Settings) -> list[Check]:
    """What the settings ask for, before anything is known of the target."""
    suite, features = settings.suite, settings.read_features()
    is_foreign = settings.features or settings.added_features or suite.name
    if is_foreign and (problems := lint.problems(features, suite.phrasebook)):
        raise CannotJudge("\n".join(problems[:PROBLEMS_SHOWN]))
    every = catalogue.checks_of(features)
    rehearse(every if suite.name else (), settings)
    checks = [c for c in every if DEPTHS.index(c.depth) <= DEPTHS.index(settings.depth)]
    for pattern in settings.only:
        if not any(matches(check.id, pattern) for check in checks):
            ids = [check.id if "/" in pattern else check.rule.id for check in checks]
            hint = suggest(pattern, ids) or next(
                filter(None, (suggest(f"{game}.{pattern}", ids) for game in suite.games)), ""
            )
            raise CannotJudge(f"--only {pattern!r} matches no rule{hint}")
    checks = [
        check
        for check in checks
        if settings.game in (None, check.game)
        and (not settings.only or any(matches(check.id, pattern) for pattern in settings.only))
        and (not settings.last_failed or check.id in settings.last_failed)
    ]
    if settings.last_failed and not checks:
        raise CannotJudge("--last-failed: nothing that failed is selected; give that run's options")
    if not checks:
        of_game = f" of {settings.game}" if settings.game else ""
        raise CannotJudge(f"the selection holds no check{of_game} at depth {settings.depth}")
    return checks


def for_implementation(
    checks: Sequence[Check], implementation: Implementation, settings: Settings
) -> list[Check]:
    offered = " and ".join(implementation.games)
    if settings.game and settings.game not in implementation.games:
        raise CannotJudge(f"the target does not offer {settings.game}, only {offered}")
    is_quick = implementation.capabilities.is_quick
    kept = [
        check
        for check in checks
        if check.game in implementation.games and (is_quick or check.depth != "exhaustive")
    ]
    if not kept:
        raise CannotJudge(f"the selection holds no check for this target, which offers {offered}")
    return kept


def in_order(checks: Sequence[Check], first: Sequence[str] = ()) -> list[Check]:
    """Play comes first. Written scenarios lead, since they show whether a page needs more time."""
    usual = sorted(checks, key=lambda c: (c.rule.layer != "engine", c.depth != "examples"))
    return sorted(usual, key=lambda c: c.depth != "examples" if c.id in first else 2)


def matches(check_id: str, pattern: str) -> bool:
    """A pattern with a slash names checks, and any other names rules."""
    return fnmatchcase(check_id if "/" in pattern else check_id.partition("/")[0], pattern)
