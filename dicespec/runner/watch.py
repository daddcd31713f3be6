"""--watch: judges one target again at each save, starting with the checks that had failed."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import watchfiles

from dicespec.drivers.engine.implementation import launch_of
from dicespec.drivers.page.implementation import Page
from dicespec.drivers.page.page_files import file_for
from dicespec.drivers.page.stage import Stage
from dicespec.report import ownership, stored, terminal
from dicespec.runner import Hooks, modes
from dicespec.runner.target_list import Listed
from dicespec.spec import catalogue
from dicespec.support.processes import leaving_no_children
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge

# What a program or a server reads cannot be seen from outside, so these stand for it.
CODE = {
    *(".py", ".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".tsx", ".vue", ".svelte", ".html"),
    *(".css", ".java", ".kt", ".cs", ".rs", ".go", ".c", ".h", ".cpp", ".rb", ".php", ".sh"),
}
DATA = {".json", ".yaml", ".yml", ".toml"}  # between runs alone, since an engine may write these
PAUSE_SECONDS = 0.05


class Saves:
    """Notices when a file that a run uses is saved."""

    def __init__(self, entry: Listed, request: modes.Request, stage: Stage) -> None:
        assert isinstance(entry.target, Target)
        target, settings = entry.target, request.settings
        own = [target.source.rsplit(":", 1)[0]]
        own = launch_of(target, settings.suite).command if target.kind == "cmd" else own
        named = [*(target.folder / word for word in own), Path(entry.given), *settings.features]
        named += filter(None, [*settings.added_features, request.baseline, request.review])
        self._used = {path.resolve() for path in filter(os.path.isfile, named)}
        self._stage, self._is_a_local_page, self._came = stage, target.is_a_local_page, False
        home = target.path.parent if target.is_a_local_page else target.folder
        # Folders, since a watch on a file is lost when an editor renames another over it.
        folders = {home, target.root, settings.libraries, *(path.parent for path in self._used)}
        self._batches = watchfiles.watch(
            *(each.resolve() for each in folders if each),
            step=1,
            rust_timeout=1,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        try:
            next(self._batches)  # Only now is it listening.
        except OSError as error:
            raise CannotJudge(f"cannot watch the files in {home}: {error}") from None

    def came(self, *, is_running: bool = True) -> bool:
        saved = {Path(name) for _, name in next(self._batches)}
        if (saved or is_running) and (site := self._stage.site):
            loaded = (file_for(u, site.page, site.root, site.libraries) for u in list(site.loaded))
            self._used.update(filter(None, loaded))
        kinds = CODE if is_running else CODE | DATA
        sources = (p for p in saved if p.suffix in kinds and not p.name.startswith("."))
        is_source = any(not ownership.is_ours(path) for path in sources)
        self._came |= bool(saved & self._used) or (is_source and not self._is_a_local_page)
        return self._came

    def wait(self) -> None:
        if not self.came():
            terminal.say("Watching for changes. Ctrl-C ends it.")
        while not self.came(is_running=False):
            time.sleep(PAUSE_SECONDS)
        terminal.say("A file changed, so it is judged again.")
        time.sleep(PAUSE_SECONDS)  # One save may take several steps.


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
