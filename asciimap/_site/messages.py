"""The page's own requests, and their replies. `typescript.py` writes them for the page."""

from typing import Literal

from msgspec import Struct

from asciimap._editor.requests import Draft, Message
from asciimap._model.languages import Language
from asciimap._render.theme import ThemeName
from asciimap._site.stored import StoredStory, Texts
from asciimap._twine.minimap import Corner, Travel


class FindStories(Message):
    dropped: dict[str, bytes]
    """The bytes of each file, in base 64, by its name."""


class FoundStory(Struct, frozen=True):
    identifier: str | None
    """The same in each version of a story. None if the files do not say what story they are of."""
    title: str
    files: Texts
    pictures: dict[str, bytes] = {}


class FoundStories(Struct, frozen=True):
    stories: list[FoundStory]


class Answers(Struct, frozen=True, rename="camel"):
    """What the author has said to the questions about a drop."""

    prefer: Literal["stored", "dropped"] | None = None
    takes_foreign_maps: bool = False


class OpenStory(Message):
    """Opens a stored story, with any dropped files laid over it, once no question is left."""

    identifier: str
    story: StoredStory
    dropped: FoundStory | None = None
    answers: Answers = Answers()
    drafting: Draft | None = None
    """What the author last chose for a draft, by which a drop is drafted too."""


class RivalMaps(Struct, frozen=True, tag="rival_maps"):
    """Which side's version of these floors is to stay?"""

    stored: list[str]
    dropped: list[str]


class ForeignMaps(Struct, frozen=True, tag="foreign_maps"):
    """Are these files wanted, though they seem to be another story's?"""

    files: list[str]


Question = RivalMaps | ForeignMaps


class Opened(Struct, frozen=True, tag="opened"):
    notice: str | None = None


class ReplaceStory(Message):
    """Puts an earlier version in the place of the story that is open."""

    story: StoredStory


class RemoveFile(Message):
    name: str


class RemoveFloor(Message):
    name: str


class ReadStory(Message):
    known_version: int | None
    """What the last reply said, which spares the page the files that the editor cannot change."""
    known_pictures: tuple[str, ...] = ()


class StoryVersion(Struct, frozen=True):
    version: int
    """It changes whenever the story is replaced, as by a drop or the undoing of one."""
    story: StoredStory | None
    """None if the page knows that version, and its pictures."""
    edited: Texts
    """The files that the editor can change, as they now are."""


class Build(Message):
    product: Literal["story", "script"]
    dock: Corner | None
    theme: ThemeName
    travel: Travel | None
    language: Language | None = None
    pad: bool = False
    ignored: tuple[str, ...] = ()
    """The rules whose warnings are not wanted."""


BuiltKind = Literal["html", "archive", "twee", "js"]


class Built(Struct, frozen=True):
    text: str
    kind: BuiltKind
    """An archive and Twee still need a story format before they can be played."""
    warnings: list[str]


Replacement = ReplaceStory | RemoveFile | RemoveFloor
"""The requests that replace the open story. Undo takes each of them back."""
Request = FindStories | OpenStory | Replacement | ReadStory | Build
Reply = FoundStories | Opened | Question | StoryVersion | Built
