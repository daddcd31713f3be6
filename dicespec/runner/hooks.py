"""How a caller follows the judging of one target, and steers it."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from dicespec.drivers import Implementation
from dicespec.drivers.start import started
from dicespec.report.model import Report
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check
from dicespec.targets import Target


@dataclass(frozen=True)
class Hooks:
    start: Callable[[Target, Settings], AbstractContextManager[Implementation]] = started
    progress: Callable[[str], None] = lambda text: None
    # These two get a report of one check. The first applies any review and baseline to a copy.
    gated: Callable[[Report], Report] = lambda report: report
    judged: Callable[[Report, Check, Sequence[Check]], None] = lambda report, check, to_come: None
    is_outdated: Callable[[], bool] = lambda: False  # so the run may as well stop
