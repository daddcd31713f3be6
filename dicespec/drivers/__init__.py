"""What steps may ask of any implementation, whatever its kind and its game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from dicespec.variant import Variant
from dicespec.verdicts import Difference, Doubt, Seen


class Outcome(NamedTuple):
    """How an action was received. What it did is judged from the state, not from this."""

    refused: bool = False
    message: Seen[str] = ""
    is_barred: bool = False  # its control is disabled or gone, so that nothing can come of it


class AnyDriver(Protocol):
    """What every game's `Driver` has, beside `new` and its own actions."""

    def reset(self) -> Outcome:
        """Resets, confirming if asked."""

    def state(self) -> object: ...


@dataclass(frozen=True)
class Capabilities:
    """What a kind of target can do and show. Steps and searches ask this, and never the kind."""

    layers: frozenset[str]
    # An action costs well under a millisecond, so long games and exhaustive play are affordable.
    is_quick: bool
    # Any value reaches the game as it was sent. A field may alter it, or keep it as a draft.
    takes_raw_input: bool
    # The state comes whole and as it is. A display may merge, blank or hide parts, or be misread.
    shows_exact_state: bool


ENGINE = Capabilities(
    frozenset({"engine"}), is_quick=True, takes_raw_input=True, shows_exact_state=True
)
PAGE = Capabilities(
    frozenset({"engine", "page"}), is_quick=False, takes_raw_input=False, shows_exact_state=False
)


@dataclass(frozen=True)
class Evidence:
    """What an implementation leaves behind for a failed check."""

    log: tuple[str, ...] = ()
    screenshot: bytes | None = None
    readings: Sequence[dict[str, Any]] = ()  # what was read off a page after each action
    replay: Callable[[], list[bytes]] = list  # It is slow, and gives a WebP picture for each.


class Implementation(Protocol):
    identity: dict[str, Any]  # name, version, adapter, and whatever else says what was judged
    games: tuple[str, ...]
    capabilities: Capabilities
    variant: Variant

    @property
    def loaded(self) -> Mapping[str, str | None]:
        """The digest of each file that a page asked for, by its address. None if it was absent."""

    @property
    def actions(self) -> int:
        """The game actions sent so far."""

    @property
    def doubts(self) -> Sequence[Doubt]:
        """All that it has so far."""
        return ()

    def driver(self, game: str) -> AnyDriver:
        """The game's `Driver`, for one check. Nothing carries over from the check before."""

    def restart(self) -> None:
        """Makes sure that the next game meets an implementation that remembers nothing."""

    def confirm(self, again: Callable[[], object]) -> None:
        """After a broken rule: calls `again` if the check saw any play that was not its own."""

    def try_slower(self, is_cleared: Callable[[], bool], *, is_costly: bool) -> None:
        """After a broken rule: has the check made again, with more time, if a value may be late."""

    def script_error(self) -> str | None:
        """The first error that the present check's actions raised in a page's script."""

    def evidence(self, differences: Sequence[Difference]) -> Evidence: ...

    def close(self) -> None: ...
