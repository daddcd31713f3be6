"""Plays a modelled game's scenarios on its model, so that no target is blamed for a wrong one."""

from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import cast

from dicespec.check_run import AnyRun, CheckRun
from dicespec.drivers import ENGINE, AnyDriver, Implementation
from dicespec.settings import Settings
from dicespec.spec.catalogue import DEPTHS, Check
from dicespec.spec.mistakes import SuiteMistake, mistake_in, place
from dicespec.variant import Variant
from dicespec.verdicts import NotObserved, RuleBroken


def rehearse(checks: Sequence[Check], settings: Settings) -> None:
    for check in checks:
        if (model := settings.suite.games[check.game].model) and check.depth == DEPTHS[0]:
            _play(check, model, settings)


def _play(check: Check, model: Callable[[], AnyDriver], settings: Settings) -> None:
    parts = SimpleNamespace(driver=lambda game: model(), capabilities=ENGINE, variant=Variant())
    parts.script_error = lambda: None
    run: AnyRun = CheckRun(check, cast(Implementation, parts), settings, {}, lambda text: None)
    for step in check.steps:
        where = place(check.scenario.path, step.line)
        if run.phrase_for(step).needs_page:
            return
        try:
            run.take(step)
        except NotObserved:
            return
        except RuleBroken as broken:
            said = (
                f"it has {d.field} {d.expected}, the model {d.seen}" for d in broken.differences
            )
            raise SuiteMistake(
                f"{where}: this step contradicts the model: {'; '.join(said)}"
            ) from None
        except Exception as error:
            mistake = mistake_in(settings.suite.folder, error)
            cause = f"{mistake.args[0]}, at the step in {where}" if mistake else f"{where}: {error}"
            raise SuiteMistake(cause) from None
