"""A page in a real browser, driven with real input and read as a person would read it."""

import contextlib
import gc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from dicespec.drivers import PAGE, Evidence
from dicespec.drivers.page import causes, pressing, proof
from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.driver import PageDriver
from dicespec.drivers.page.page_files import HOST, digest
from dicespec.drivers.page.patience import Patience
from dicespec.drivers.page.stage import Stage
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.ways_in import Entrance
from dicespec.drivers.page.window import Visit
from dicespec.game import Game
from dicespec.settings import Settings
from dicespec.spec import schemas
from dicespec.support import files, limits
from dicespec.targets import Target, is_url
from dicespec.verdicts import CannotJudge, Difference, Doubt, NotObserved, TargetFault

MOST_SCREENSHOTS = 60


class Page:
    capabilities = PAGE

    def __init__(self, target: Target, settings: Settings, stage: Stage | None = None) -> None:
        name = target.name or target.source
        self.identity: dict[str, Any] = {"name": name, "version": "", "adapter": "page"}
        self._failures = 0
        self._is_confirming = self._is_cut_off = False
        self._closers = contextlib.ExitStack()
        # Each look builds thousands of objects; at the usual threshold, collecting outweighs that.
        self._closers.callback(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(50_000, 10, 10)
        try:
            self._tab = self._open(target, settings, stage)
            self._patience = Patience(self._tab, self._note)
            try:
                self.discovery = self._discover(Entrance(self._tab, target), settings)
            except (NotObserved, CannotJudge) as error:
                raise type(error)(f"{error}{self._likely_cause()}") from None
        except BaseException as error:
            self.close()
            if isinstance(error, (TargetFault, NotObserved)):
                raise CannotJudge(f"{target.source}: {error}") from None
            raise

    @property
    def loaded(self) -> Mapping[str, str | None]:
        return self._site.loaded

    @property
    def actions(self) -> int:
        return self.discovery.actions

    @property
    def doubts(self) -> Sequence[Doubt]:
        return list(self.discovery.transcript.doubts.values())

    def driver(self, game: str) -> PageDriver:
        tab = self._tab
        self.discovery.transcript.looks = []
        tab.errors_at_load = len(tab.log.errors)
        tab.has_touch = tab.needs_touch
        tab.needs_touch = tab.was_busy = tab.was_timed = tab.journal.has_shared = False
        tab.journal.shares = not self._is_confirming
        return self._driver(self.discovery)

    def restart(self) -> None:
        self._tab.journal.shares = self._tab.journal.has_shared = False

    def confirm(self, again: Callable[[], object]) -> None:
        if self._tab.journal.has_shared:
            self._is_confirming = True
            again()
            self._is_confirming = False

    def try_slower(self, is_cleared: Callable[[], bool], *, is_costly: bool) -> None:
        if self._patience.was_needed or not is_costly:
            self._is_confirming = True
            self._patience.try_slower(is_cleared)
            self._is_confirming = False

    def script_error(self) -> str | None:
        return next(iter(self._tab.log.errors[self._tab.errors_at_load :]), None)

    def evidence(self, differences: Sequence[Difference]) -> Evidence:
        self._failures += 1
        looks = self.discovery.transcript.looks
        return proof.evidence(self._tab, looks, differences, self._failures <= MOST_SCREENSHOTS)

    def close(self) -> None:
        self._closers.close()

    def _open(self, target: Target, settings: Settings, kept: Stage | None) -> Tab:
        path = None if is_url(target.source) else target.folder / target.source
        if path:
            if not path.exists():
                raise CannotJudge(f"{target.source}: no such file")
            content = files.read_bytes(path, limits.PAGE_BYTES)
            self.identity["sha256"] = digest(content)
            self._is_cut_off = causes.ends_inside_a_script(content)
        own_url = None if path else _checked_url(target.source)
        stage = kept or self._closers.enter_context(Stage())
        site, chromium = stage.open(path and path.resolve(), target.root, own_url, settings)
        self._site = site
        chromium.running()
        self.identity["browser"] = f"Chromium {chromium.version}"
        self.identity["sandbox"] = chromium.is_sandboxed
        selectors = {
            **{key: value for key, value in target.map.items() if isinstance(value, str)},
            **pressing.step_selectors("setup", target.setup),
            **pressing.step_selectors("after_turn", target.after_turn),
        }
        goal = target.variant.get("winning_score")
        visit = Visit(own_url or site.url, selectors, target.answers, goal, root=target.root)
        tab = Tab(chromium, visit, settings)
        if kept:
            self._closers.callback(lambda: tab.close())
        tab.load()
        # Answering requests slows every load, so it is only for a page that needs it.
        if [url for url in tab.log.requests if urlsplit(url).netloc != HOST and site.answer(url)]:
            tab.close()
            tab = Tab(chromium, replace(visit, libraries=site.answer), settings)
            tab.load()
        tab.file = site.page
        return tab

    def _discover(self, entrance: Entrance, settings: Settings) -> Discovery:
        tab, target = self._tab, entrance.target
        entrance.enter()
        game = _recognise(entrance, settings)
        assert game.page
        self.games: tuple[str, ...] = (game.id,)
        self._driver, self.variant = game.page(), game.variant.of(target.variant)
        if declared := self.variant.to_json():
            self.identity["variant"] = declared
        known = self._driver.learner.map_keys
        for key in (key for key in target.map if key not in known):
            hint = schemas.suggest(key, known) or f"; the keys are {', '.join(known)}"
            raise CannotJudge(f"map: {game.title} has no key {key!r}{hint}")
        errors_at_load = tab.log.errors
        discovery = self._patience.discover(lambda: self._driver.learner(entrance))
        if isinstance(obstacle := discovery.obstacle, NotObserved):
            if errors_at_load and not self._broken_part():
                raise TargetFault(f"a script error at load: {errors_at_load[0]}; {obstacle}")
            discovery.obstacle = NotObserved(f"{obstacle}{self._likely_cause()}")
            self._note(f"Play could not be read: {discovery.obstacle}.")
        return discovery

    def _note(self, text: str) -> None:
        self.identity["notes"] = list(dict.fromkeys([*self.identity.get("notes", ()), text]))

    def _broken_part(self) -> str | None:
        if self._is_cut_off:
            return "the file ends inside a script, as if it was cut off"
        return causes.unavailable_script(self._tab.log, self._site, self._tab.url)

    def _likely_cause(self) -> str:
        errors = [f"it has a script error: {error}" for error in self._tab.log.errors]
        return next((f"; {cause}" for cause in (self._broken_part(), *errors) if cause), "")


def _recognise(entrance: Entrance, settings: Settings) -> Game:
    target, view, games = entrance.target, entrance.tab.view, settings.suite.games
    # A later game's page may have an earlier one's buttons, so the latest is tried first.
    kinds = {game: game.page().learner for game in [*games.values()][::-1] if game.page}

    def recognised() -> list[Game]:
        return [game for game, kind in kinds.items() if kind.recognises(entrance.tab.view)]

    found = recognised() or [game for game, kind in kinds.items() if kind.claims(target)]
    asked_for = games.get(settings.game or "")
    if asked_for in kinds and (asked_for in found or target.map or (not found and view.controls)):
        return asked_for
    mapped = [game for game, kind in kinds.items() if {*target.map} <= {*kind.map_keys}]
    behind_a_cover = (game for _ in entrance.candidates() for game in recognised())
    if game := next(iter(found or (mapped if target.map else behind_a_cover)), None):
        return game
    if not view.root.text and not view.controls:
        raise NotObserved("the page is blank")
    lacks = " or as ".join(f"{g.title} (it has no {kinds[g].known_by})" for g in reversed(kinds))
    advice = "".join(f"; {kind.advice}" for kind in kinds.values() if kind.advice)
    raise NotObserved(f"not recognised as {lacks}; --game can say which it is{advice}")


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname or "", parts.port
    except ValueError as error:
        raise CannotJudge(f"{url}: not a valid URL: {error}") from None
    # The host goes into the browser's proxy rules, where other characters have meanings.
    if not host or not all(c.isascii() and (c.isalnum() or c in ".-_:") for c in host):
        raise CannotJudge(f"{url}: not a valid URL: the host must be a plain name or address")
    return parts._replace(path=parts.path or "/").geturl()
