"""How to read maps that do not follow our conventions."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from asciimap._model.findings import NOWHERE, quote, refusal, require_choice
from asciimap._model.walls import OUR_ORDER

MapFormat = Literal["hex", "maze", "a-maze-ing", "movingai", "json"]


class Reading(Struct, frozen=True, kw_only=True):
    """The flags that every command has for its input. Each describes the input alone."""

    floor: str | None = None
    """Exactly these characters are passable, and have no typed walls."""
    void: str | None = None
    """Exactly these characters are void."""
    format: MapFormat | None = None
    """None recognises the format by its content."""
    bits: str | None = None
    """The sides that a digit's bits stand for, from the highest down."""
    encoding: str = "utf-8"
    comment: str | Sequence[str] = ()
    """A map's lines that start with this mark, or one of these, are skipped.

    The mark `A...B` skips from a line that starts with A to the line that holds B.
    """

    def __post_init__(self) -> None:
        if self.floor is not None and self.void is not None:
            message = "--floor and --void contradict each other."
            raise refusal(NOWHERE, "bad-option", message, "Give one of them.")
        if self.bits is not None and sorted(self.bits) != sorted(OUR_ORDER):
            message = f"{quote(self.bits)} is not a bit order."
            remedy = "Use t, r, b and l once each, highest bit first, such as lbrt."
            raise refusal(NOWHERE, "bad-option", message, remedy)
        require_choice("format", self.format, get_args(MapFormat))
        if not all(mark.strip() and mark.isprintable() for mark in self.comment_marks):
            message = "--comment needs the visible characters that start a comment line."
            raise refusal(NOWHERE, "bad-option", message, 'Quote them, as in --comment ";".')

    @property
    def comment_marks(self) -> tuple[str, ...]:
        return (self.comment,) if isinstance(self.comment, str) else tuple(self.comment)

    @property
    def has_digits(self) -> bool:
        """Whether hex digits are cells with typed walls."""
        return self.floor is None and self.void is None


DEFAULT_READING = Reading()
"""How input is read when no flag is given."""
