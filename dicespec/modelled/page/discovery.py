"""Learns a modelled game's page by trial play, and then drives it as an engine is driven."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from dicespec.drivers import Outcome
from dicespec.drivers.page import controls
from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.driver import PageDriver
from dicespec.drivers.page.readouts import Frame
from dicespec.drivers.page.ways_in import Entrance
from dicespec.modelled.model import Shown, Value
from dicespec.modelled.page.panel import Panel, button_of, to_be_entered
from dicespec.modelled.page.readouts import ModelReadouts, trial_games
from dicespec.modelled.survey import Course, Survey, changed
from dicespec.targets import Target
from dicespec.verdicts import NotObserved

_NUMBER = re.compile(r"-?\d+")


def driver_for(surveyed: Survey) -> type[PageDriver]:
    model, opening = surveyed.model, trial_games(surveyed)[0][1].move
    first = button_of(model.actions[opening.arguments[0]])

    entered = {name: None for each in model.actions.values() for name in to_be_entered(model, each)}

    class OfThisGame(ModelDiscovery):
        survey = surveyed
        map_keys = (*model.actions, *entered, *(each.name for each in model.quantities))
        known_by = first.label

        @staticmethod
        def recognises(view: View) -> bool:
            return bool(first.find(view))

    return type("PageOfThisGame", (ModelPage,), {"learner": OfThisGame})


class ModelDiscovery(Discovery):
    survey: Survey

    @staticmethod
    def claims(target: Target) -> bool:
        """Its labels may be the page's own, so only play can tell."""
        return True

    def __init__(self, entrance: Entrance) -> None:
        self.model = self.survey.model
        self.panel = Panel(self.model, entrance.tab, entrance.target)
        self._tried: set[str] = set()
        super().__init__(self.panel)

    def learn(self) -> None:
        actions = self.model.actions.values()
        for _ in self.panel.candidates():
            if any(self.tab.can_click(b) for each in actions for b in self.panel.buttons(each)):
                break
        for game in trial_games(self.survey):
            self._find_buttons(game)
        self.readouts = ModelReadouts(self.survey, self.record())
        if self.panel.in_order and not self.readouts.is_on_course:
            raise NotObserved(
                "play went wrong on buttons that were only guessed from their order; name them all "
                f"with `{min(self.panel.in_order)}` under `map` in a target file"
            )

    def games(self) -> Iterator[Iterator[Frame]]:
        return map(self._play, trial_games(self.survey))

    def parts(self) -> Iterator[tuple[str, Node]]:
        for action in self.model.actions.values():
            yield from ((action.name, button) for button in self.panel.buttons(action))
            for name, way in self.panel.ways(action).items():
                if not isinstance(way, dict):
                    yield name, way if isinstance(way, Node) else way[0].control

    def _find_buttons(self, game: Course) -> None:
        """One with another label is the button that brings up the due numbers, or a new game."""
        for at, (before, stage) in enumerate(itertools.pairwise(game), 1):
            action = self.model.actions[stage.move.arguments[0]]
            due = {str(v) for name in changed(before, stage) if type(v := stage.shown[name]) is int}
            is_a_restart = stage.state == game[0].state and at > 2
            is_telling = is_a_restart or (due and stage.shown != game[0].shown)
            if action.name in self._tried or not (is_telling or "{" in action.button):
                continue
            self._tried.add(action.name)
            with suppress(NotObserved):
                fresh, *_, view = self.panel.fresh(), *(f.view for f in self._play(game[:at]))
                own = {b for each in self.model.actions.values() for b in self.panel.buttons(each)}
                others = [] if self.panel.buttons(action) else controls.buttons(view)
                if others and "{" in action.button:
                    self.panel.in_order.add(action.name)
                    continue
                for button in (button for button in others if button not in own):
                    self.panel.renamed[action.name] = controls.called(button)
                    with suppress(NotObserved):
                        *_, (after, reached, _) = self._play(game[: at + 1])
                        gained = Counter(_NUMBER.findall(after.root.text))
                        gained -= Counter(_NUMBER.findall(view.root.text))
                        is_fresh = after.root.text == fresh.root.text != view.root.text
                        if reached is stage and (
                            is_fresh if is_a_restart else due <= gained.keys()
                        ):
                            break
                    del self.panel.renamed[action.name]

    def _play(self, game: Course) -> Iterator[Frame]:
        """Up to the first move that the page does not take."""
        yield Frame(self.panel.fresh(), game[0], is_fresh=True)
        for stage in game[1:]:
            name, values = stage.move.arguments
            if not self.panel.act(self.model.actions[name], values):
                return
            yield Frame(self.tab.view, stage)


class ModelPage(PageDriver):
    page: ModelDiscovery

    def __init__(self, page: ModelDiscovery) -> None:
        super().__init__(page)
        self.model, self._stage = page.model, page.model.opening

    def act(self, action: str, values: tuple[Value, ...]) -> Outcome:
        self.count_action()
        is_taken = self.page.panel.act(self.model.actions[action], values)
        self._stage = self.model.after(self._stage, self.model.actions[action].move(*values))
        self.state(" ".join([action, *map(str, values)]))
        return Outcome(refused=not is_taken, is_barred=not is_taken)

    def reset(self) -> Outcome:
        return self.act("reset", ())

    def state(self, action: str = "") -> Shown:
        shown: Shown = self.read(self.view, self._stage.shown, action)
        return shown

    def afresh(self, action: str) -> Shown:
        self._stage = self.model.opening
        return self.state(action)

    def main_controls(self) -> list[Node]:
        if found := [node for _, node in self.page.parts()]:
            return list(dict.fromkeys(found))
        raise NotObserved("none of the game's controls was found")
