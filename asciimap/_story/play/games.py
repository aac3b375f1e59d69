"""What a search needs of a game, whether it is a story or only a map."""

from collections.abc import Sequence
from typing import Literal, Protocol

from msgspec import Struct

from asciimap._model.findings import Location
from asciimap._model.text import Span

Cause = Literal["chance", "typing", "script", "limit"]

State = tuple[int, ...]
"""The number of what is on screen, and then the number of each variable's value."""


class Doubt(Struct, frozen=True):
    """Why a move may not be there, or may lead elsewhere."""

    cause: Cause
    at: Location


class Move(Struct, frozen=True):
    state: State
    label: str
    is_click: bool
    """False for a jump, which the story makes by itself."""
    doubt: Doubt | None = None
    link: tuple[str, Span] | None = None
    """Where the link is written, as in an `Exit`."""
    is_within_page: bool = False
    """Whether it only changes what is on screen."""
    is_wait: bool = False
    """Whether the player has to let a timer run out."""


class Options(Struct, frozen=True):
    """What a player can do in one state."""

    moves: Sequence[Move]
    has_way_out: bool = False
    """Whether they can undo, restart, or take a link to what is yet to be written."""
    unfollowed: Doubt | None = None
    """A move of which we cannot tell where it leads."""


class Game(Protocol):
    work: int
    """How many nodes of passages have been run, which is what takes the time."""
    unseen: Doubt | None
    """Code that might do anything, so that nothing can be proved impossible."""

    def start(self) -> State: ...

    def options(self, state: State) -> Options: ...

    def passage(self, state: State) -> str:
        """The one on screen."""

    def gains(self, state: State) -> State:
        """Its values less the counters, with 0 for each that is as it was at the start."""

    def progress(self, state: State) -> int:
        """How much the player has got and done."""

    def merged(self, one: State, other: State) -> State:
        """A state that allows all that either does. They have the same screen."""
