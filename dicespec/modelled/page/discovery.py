"""Learns a modelled game's page by trial play, and then drives it as an engine is driven."""

from collections.abc import Iterator

from dicespec.drivers import Outcome
from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.driver import PageDriver
from dicespec.drivers.page.readouts import Frame
from dicespec.drivers.page.ways_in import Entrance
from dicespec.modelled.model import Shown, Value
from dicespec.modelled.page.panel import Panel, button_of
from dicespec.modelled.page.readouts import ModelReadouts, trial_games
from dicespec.modelled.survey import Course, Survey
from dicespec.verdicts import NotObserved


def driver_for(surveyed: Survey) -> type[PageDriver]:
    model, opening = surveyed.model, trial_games(surveyed)[0][1].move
    first = button_of(model.actions[opening.arguments[0]])

    class OfThisGame(ModelDiscovery):
        survey = surveyed
        map_keys = (*model.actions, *model.values, *(each.name for each in model.quantities))
        known_by = first.label

        @staticmethod
        def recognises(view: View) -> bool:
            return bool(first.find(view))

    return type("PageOfThisGame", (ModelPage,), {"learner": OfThisGame})


class ModelDiscovery(Discovery):
    survey: Survey

    def __init__(self, entrance: Entrance) -> None:
        self.model = self.survey.model
        self.panel = Panel(self.model, entrance.tab, entrance.target)
        super().__init__(self.panel)

    def learn(self) -> None:
        buttons = list(map(button_of, self.model.actions.values()))
        for _ in self.panel.candidates():
            if any(self.tab.can_click(node) for b in buttons for node in b.all_in(self.tab.view)):
                break
        self.readouts = ModelReadouts(self.survey, self.record())

    def games(self) -> Iterator[Iterator[Frame]]:
        return map(self._play, trial_games(self.survey))

    def parts(self) -> Iterator[tuple[str, Node]]:
        for action in self.model.actions.values():
            buttons = button_of(action).all_in(self.tab.view)
            yield from ((action.name, button) for button in buttons)
            for name, way in self.panel.ways(action, next(iter(buttons), None)).items():
                yield name, way if isinstance(way, Node) else way[0].control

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
