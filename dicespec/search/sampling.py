"""Draws games with Hypothesis, so that the seed alone decides what is drawn."""

import gc
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar
from unittest import mock

from dicespec.support.processes import scratch_folder

Value = TypeVar("Value")
# Hypothesis mixes in numbers from whatever source files happen to be imported. Parsing those is
# slow, and would make a seed mean different games in different runs.
_IS_MINED = "hypothesis.internal.conjecture.providers.is_local_module_file"
Pick = Callable[..., Any]  # gives one of its arguments


def shuffled(pick: Pick, items: Sequence[Value]) -> list[Value]:
    left = list(items)
    return [left.pop(pick(*range(len(left)))) for _ in items]


def sample(make: Callable[[Pick], Value], count: int, seed: int) -> list[Value]:
    import hypothesis  # It is slow to import, and written scenarios never need it.
    from hypothesis import configuration, strategies

    drawn: list[Value] = []
    # The parent is named because Hypothesis switches to another profile when it detects CI.
    settings = hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        database=None,
        deadline=None,
        max_examples=count + 1,  # The first is the simplest one, whatever the seed.
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )

    def made(draw: strategies.DrawFn) -> Value:
        return make(lambda *options: options[draw(strategies.integers(0, len(options) - 1))])

    @hypothesis.seed(seed)
    @settings
    @hypothesis.given(strategies.composite(made)())
    def keep(value: Value) -> None:
        drawn.append(value)

    with ExitStack() as stack, mock.patch(_IS_MINED, lambda path: False, create=True):
        # Even with no database, it keeps caches, by default in the current folder.
        configuration.set_hypothesis_home_dir(stack.enter_context(scratch_folder()))
        stack.callback(configuration.set_hypothesis_home_dir, None)
        gc.freeze()  # It begins with a collection, which would walk every look at a page.
        stack.callback(gc.unfreeze)
        keep()
    return drawn[-count:]
