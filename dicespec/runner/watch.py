"""--watch: judges one target again at each save, starting with the checks that had failed."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

from dicespec.drivers.page.implementation import Page
from dicespec.drivers.page.stage import Stage
from dicespec.report import stored, terminal
from dicespec.runner import modes
from dicespec.runner.hooks import Hooks
from dicespec.runner.saves import Saves
from dicespec.runner.target_list import Listed
from dicespec.spec import catalogue
from dicespec.support.processes import leaving_no_children
from dicespec.verdicts import CannotJudge


def watch(read_arguments: Callable[[], tuple[Listed, modes.Request]]) -> int:
    """Until Ctrl-C. After the first run, a mistake in a file is said and waited out."""
    entry, request = read_arguments()
    earlier = stored.earlier_report(request.out)
    failed, has_run = earlier.unmended() if earlier else (), False
    with leaving_no_children(), Stage() as stage:
        on_stage = Hooks(lambda target, settings: closing(Page(target, settings, stage)))
        while True:
            saves = Saves(entry, request, stage)
            try:
                catalogue.read.cache_clear()
                entry, request = read_arguments()
                settings = replace(request.settings, first=failed)
                is_narrow = request.last_failed and not has_run
                report = modes.run_one(
                    entry,
                    replace(request, settings=settings, last_failed=is_narrow),
                    replace(on_stage if entry.is_a_page else Hooks(), is_outdated=saves.came),
                )
                if report.interrupted:
                    return report.exit_code
                failed, has_run = report.unmended(failed), True
            except CannotJudge as error:
                if not has_run:
                    raise
                terminal.complain(str(error))
            saves.wait()
            with suppress(CannotJudge):  # A target file may now name other files to watch.
                entry, request = read_arguments()
