"""Learns a modelled game's page by trial play, and then drives it as an engine is driven."""

from typing import Any

from dicespec.drivers import Outcome
from dicespec.drivers.page.discovery import Discovery, Found, found_control, found_readouts
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.driver import PageDriver
from dicespec.drivers.page.tab import Tab
from dicespec.modelled.model import Shown, Stage, Value
from dicespec.modelled.page.panel import Panel, button_of
from dicespec.modelled.page.readouts import Readouts, trial_games
from dicespec.modelled.survey import Course, Survey
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault, Unseen, differs


def discovery_for(surveyed: Survey) -> type[Discovery]:
    model, opening = surveyed.model, trial_games(surveyed)[0][1].move
    first = button_of(model.actions[opening.arguments[0]])

    class OfThisGame(ModelDiscovery):
        survey = surveyed
        map_keys = (*model.actions, *model.values, *(each.name for each in model.quantities))
        known_by = first.label

        @staticmethod
        def recognises(view: View) -> bool:
            return bool(first.find(view))

    return OfThisGame


class ModelDiscovery(Discovery):
    survey: Survey

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.model, self.is_on_course = self.survey.model, False
        self.entrance = self.panel = Panel(self.model, tab, target)
        self._games = trial_games(self.survey)
        self._views, self._stages = list[View](), list[Stage]()
        try:
            ways = (
                way
                for way in self.panel.candidates()
                if any(map(tab.can_click, self.own_controls()))
            )
            next(ways, None)
            for game in self._games:
                self._play(game)
        except TargetFault as fault:
            self.blame(fault)
        if len(self._stages) > len(self._games):
            self.readouts = Readouts(self.survey, self._views, self._stages)
            if self.readouts.follows_play:
                self.unreadable = self.fault = None  # The checks that reach the trouble say so.
                looks = zip(self._views, self._stages, strict=True)
                found = (s.compare(self.readouts.read(v, s.shown)[0], s.shown) for v, s in looks)
                self.is_on_course = not any(map(differs, found))
                return
        self.unreadable = self.unreadable or Unseen("nothing on the page followed trial play")

    def _play(self, game: Course) -> None:
        """Up to the first move that the page does not take."""
        self.panel.fresh()
        for stage in game:
            if stage.move.arguments and not self._takes(stage):
                return
            self._views.append(self.tab.view)
            self._stages.append(stage)

    def _takes(self, stage: Stage) -> bool:
        name, values = stage.move.arguments
        try:
            return self.panel.act(self.model.actions[name], values)
        except NotObserved as error:
            self.unreadable = self.unreadable or Unseen(str(error))
            return False

    def driver(self) -> "ModelPage":
        return ModelPage(self)

    def act_once(self) -> None:
        self.panel.fresh()
        self._takes(self._games[0][1])

    def own_controls(self) -> list[Node]:
        buttons = map(button_of, self.model.actions.values())
        return [node for button in buttons for node in button.all_in(self.tab.view)]

    def controls_by_key(self) -> dict[str, list[Node]]:
        found = {}
        for action in self.model.actions.values():
            found[action.name] = buttons = button_of(action).all_in(self.tab.view)
            for name, way in self.panel.ways(action, next(iter(buttons), None)).items():
                found[name] = [way] if isinstance(way, Node) else [way[0].control]
        return found

    def selectors(self) -> dict[str, Found]:
        self.require_play()
        self.panel.fresh()
        found = {key: found_control(*nodes) for key, nodes in self.controls_by_key().items()}
        readers = self.readouts.readers
        for name in (quantity.name for quantity in self.model.quantities):
            found[name] = found_readouts(*(readers[q] for q in readers if q.map_key == name))
        return found


class ModelPage(PageDriver):
    def __init__(self, page: ModelDiscovery) -> None:
        super().__init__(page)
        self.model, self._page = page.model, page
        self._stage = page.model.opening  # What is due only chooses among channels that differ.

    def open(self, **options: Any) -> None:
        self._page.panel.fresh(**options)
        self._stage, self._page.transcript.looks = self.model.opening, []

    def new(self) -> Outcome:
        self._page.require_play()
        self._page.actions += 1
        self.open()
        self.refresh("new game")
        return Outcome()

    def act(self, action: str, values: tuple[Value, ...]) -> Outcome:
        self._page.require_play()
        self._page.actions += 1
        is_taken = self._page.panel.act(self.model.actions[action], values)
        self._stage = self.model.after(self._stage, self.model.actions[action].move(*values))
        self.refresh(" ".join([action, *map(str, values)]))
        return Outcome(refused=not is_taken, is_barred=not is_taken)

    def reset(self) -> Outcome:
        return self.act("reset", ())

    def reload(self) -> None:
        self._stage = self.model.opening
        super().reload()

    def state(self) -> Shown:
        return self.refresh("")

    def refresh(self, action: str) -> Shown:
        self._page.require_play()
        state, readings = self._page.readouts.read(self.view, self._stage.shown)
        if action:
            self._page.transcript.note(action, readings)
        return state

    def main_controls(self) -> list[Node]:
        found = [node for nodes in self._page.controls_by_key().values() for node in nodes]
        if not found:
            raise NotObserved("none of the game's controls was found")
        return list(dict.fromkeys(found))
