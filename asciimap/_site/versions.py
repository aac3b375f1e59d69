"""The versions that a story has had in this visit, so that Undo and Redo can cross a drop.

Each is a folder with an editor's session on it, which keeps the history of its own edits.
"""

import os
import shutil
from pathlib import Path

from msgspec.structs import replace

from asciimap._editor.session import Session
from asciimap._formats.detection import suffix_of
from asciimap._formats.reading import Reading
from asciimap._model.findings import AsciimapError
from asciimap._model.images import IMAGE_SUFFIXES
from asciimap._site.stored import HOME, StoredStory, Texts, without_code
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.outputs import Output

_MOST_VERSIONS = 10


class Version:
    def __init__(self, folder: Path, identifier: str, story: StoredStory) -> None:
        """It changes the working directory, so that messages name files as the author did."""
        self.folder = folder
        self._story = story
        folder.mkdir(parents=True)
        files = {name: text.encode() for name, text in story.files.items()} | story.pictures
        outputs = [Output(folder / Path(name).name, data) for name, data in files.items()]
        write_outputs(outputs, inputs=())
        previous_folder = Path.cwd()
        os.chdir(folder)
        try:
            names = [*(name for name in without_code(story.files) if name != HOME), HOME]
            # The story is the same each time that it is opened, though its folder is not.
            self.editor = Session(names, Reading(), saves_at_once=True, identifier=identifier)
        except AsciimapError:
            os.chdir(previous_folder)
            shutil.rmtree(folder)
            raise
        self.replaced_at: Texts | None = None
        """Its editable files when a later version took its place."""

    @property
    def number(self) -> int:
        return int(self.folder.name)

    @property
    def edited(self) -> Texts:
        """A file that has been emptied is among them, though it is no longer in the workspace."""
        pages = {d.path for d in self.editor.workspace.documents.values() if d.kind == "html"}
        return {name: text for name, text in self.editor.project.texts.items() if name not in pages}

    @property
    def picture_names(self) -> list[str]:
        """The editor puts an image that is dropped on it in the folder."""
        added = (path.name for path in self.folder.iterdir() if suffix_of(path) in IMAGE_SUFFIXES)
        return sorted({*self._story.pictures, *added})

    @property
    def story(self) -> StoredStory:
        pictures = {
            name: (self.folder / Path(name).name).read_bytes() for name in self.picture_names
        }
        return replace(self._story, files=self._story.files | self.edited, pictures=pictures)


class Versions:
    def __init__(self, first: Version) -> None:
        self.current = first
        self._earlier: list[Version] = []
        self._later: list[Version] = []

    @property
    def can_go_back(self) -> bool:
        """Whether it is the replacing of the story that Undo would take back, and no edit."""
        return bool(self._earlier) and not self.current.editor.history.can_undo

    @property
    def can_go_forward(self) -> bool:
        return bool(self._later) and self.current.edited == self.current.replaced_at

    def add(self, version: Version) -> None:
        self.forget_later()
        self.current.replaced_at = self.current.edited
        self._earlier.append(self.current)
        if len(self._earlier) > _MOST_VERSIONS:
            shutil.rmtree(self._earlier.pop(0).folder)
        self._show(version)

    def go_back(self) -> None:
        self._later.append(self.current)
        self._show(self._earlier.pop())

    def go_forward(self) -> None:
        self._earlier.append(self.current)
        self._show(self._later.pop())

    def forget_later(self) -> None:
        while self._later:
            shutil.rmtree(self._later.pop().folder)

    def forget_all(self) -> None:
        """The files are in memory, so they must not outlive their use."""
        for version in (*self._earlier, self.current, *self._later):
            shutil.rmtree(version.folder)

    def _show(self, version: Version) -> None:
        os.chdir(version.folder)
        # The page redraws, and refuses a stale edit, by the revision.
        version.editor.revision = self.current.editor.revision + 1
        self.current = version
