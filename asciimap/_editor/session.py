"""One run of the editor: the text as it now is, and how it differs from the files."""

from collections.abc import Mapping, Sequence, Set
from secrets import token_hex

from msgspec import Struct

from asciimap._editor.floors import floors_of
from asciimap._editor.history import NO_VIEW_CHANGE, History, Undoing, ViewChange
from asciimap._editor.merge import Clash, merge_passages
from asciimap._editor.project import Project
from asciimap._editor.requests import UnsavedFile
from asciimap._editor.unsaved import base_of, unsaved_file
from asciimap._formats.assembly import is_built
from asciimap._formats.embedded import put_back
from asciimap._formats.reading import Reading
from asciimap._model.findings import NOWHERE, Location, listing, refusal
from asciimap._model.limits import require_bytes, require_editable
from asciimap._model.passage import Passage
from asciimap._syntax.twee import write_passage
from asciimap._workspace.files import StrPath
from asciimap._workspace.workspace import Workspace


class Reload(Struct, frozen=True):
    """The paths of the files whose changes on disk have been taken in."""

    reloaded: list[str]
    merged: list[str]
    """These had unsaved work, which is still there."""
    closed: list[str]
    """These have been deleted."""


class Session:
    def __init__(
        self,
        paths: Sequence[StrPath],
        reading: Reading,
        *,
        saves_at_once: bool = False,
        identifier: str | None = None,
    ) -> None:
        self.saves_at_once = saves_at_once
        self.project = Project(paths, reading.encoding)
        self.identifier = self.project.identifier if identifier is None else identifier
        """The browser keeps its copy of unsaved work under this name."""
        self.home = str(self.project.home)
        self.history = History()
        self.revision = 0
        self._run = token_hex(8)
        self.bases: dict[str, str | None] = dict(self.project.texts)
        """For each file, the text that the work in it began from, if that is known."""
        self.clashes: dict[str, tuple[Clash, ...]] = {}
        """The files that are not merged until the author has chosen a side for these passages."""
        self.deleted: set[str] = set()
        """The files that have gone from the disk, and that saving would make again."""
        self.workspace = Workspace({}, reading)
        self._set_texts(self.project.texts)
        if self.home not in self.bases and (maps := self._maps_of_pages()):
            self.bases[self.home] = maps
            self._set_texts({self.home: maps})

    @property
    def unsaved(self) -> dict[str, str]:
        texts = dict.fromkeys(self.bases, "") | self.workspace.texts
        return {
            path: text
            for path, text in texts.items()
            if text != ("" if path in self.deleted else self.bases.get(path, ""))
        }

    def unsaved_files(self) -> list[UnsavedFile]:
        return [
            unsaved_file(path, text, self.bases.get(path, ""), self._run)
            for path, text in self.unsaved.items()
        ]

    def change(
        self, workspace: Workspace, view: ViewChange = NO_VIEW_CHANGE, *, joins_last: bool = False
    ) -> None:
        before, after = self.workspace.texts, workspace.texts
        if any("\0" in text for path, text in after.items() if text is not before.get(path)):
            raise refusal(NOWHERE, "bad-edit", "A text file cannot hold a zero byte.", "Remove it.")
        self._adopt(workspace)
        self.history.record(before, after, view, joins_last=joins_last)

    def undo(self) -> Undoing:
        undoing = self.history.undo(self.workspace.texts)
        self._set_texts(undoing.texts)
        return undoing

    def redo(self) -> Undoing:
        undoing = self.history.redo(self.workspace.texts)
        self._set_texts(undoing.texts)
        return undoing

    def reload(self) -> Reload:
        """Take in what has changed on disk, but for the files that clash with unsaved work."""
        were_on_disk, unsaved = self.project.texts.keys(), self.unsaved
        self.project.reread()
        on_disk = self.project.texts
        deleted = (self.deleted | were_on_disk) - on_disk.keys()
        merges = {
            path: merge_passages(self.bases.get(path, ""), self._text(path), text)
            for path, text in on_disk.items()
            if text != self.bases.get(path)
        }
        clashes = {path: merge.clashes for path, merge in merges.items() if merge.clashes}
        if (deleted, clashes) != (self.deleted, self.clashes):
            self.deleted, self.clashes = deleted, clashes
            self.revision += 1
        taken = {path: merge.text for path, merge in merges.items() if not merge.clashes}
        self._take_from_disk(taken)
        if self.project.images.add_to(self.workspace) is not self.workspace:
            self._adopt(self.workspace)
        return Reload(
            reloaded=[path for path in taken if path not in unsaved],
            merged=[path for path in taken if path in unsaved],
            closed=self._close_deleted_files(),
        )

    def save(self) -> list[str]:
        self.reload()
        if self.clashes:
            message = f"{listing(sorted(self.clashes))} changed on disk, so nothing was saved."
            raise refusal(NOWHERE, "clash", message, "Choose which version to keep.")
        unsaved = self.unsaved
        self.project.save(unsaved)
        self.bases |= unsaved
        self.deleted.clear()
        self.revision += 1
        return list(unsaved)

    def resolve(self, path: str, from_disk: Set[str]) -> str:
        """Take these clashing passages from the disk, and keep the others.

        The side not chosen is one undo away, and in a backup, whose name is returned.
        """
        if path not in self.clashes:
            raise refusal(Location(path), "bad-edit", "This file has no clash.", "Reload the page.")
        versions = self.bases.get(path, ""), self._text(path), self.project.texts[path]
        others = {clash.passage for clash in self.clashes[path]} - from_disk
        chosen = merge_passages(*versions, take_theirs=from_disk).text
        not_chosen = merge_passages(*versions, take_theirs=others).text
        backup = self.project.back_up(path, not_chosen)
        self._take_from_disk({path: not_chosen})
        self.change(self._with_texts({path: chosen}))
        del self.clashes[path]
        return backup

    def close_deleted(self, path: str) -> None:
        """Let a file that has been deleted on disk go. Undo brings it back."""
        if path not in self.deleted:
            raise refusal(Location(path), "bad-edit", "This file is not deleted.", "Look again.")
        self.change(self._with_texts({path: ""}))
        self.deleted.remove(path)
        self.bases.pop(path, None)

    def restore(self, files: Sequence[UnsavedFile]) -> list[str]:
        """Take back the work of an earlier run. Work done in this one is not overwritten.

        Of several versions of a file, the first is taken. Returns the paths of those taken.
        """
        self.reload()
        unsaved = self.unsaved
        writable = {
            self.home,
            *(d.path for d in self.workspace.documents.values() if d.kind != "html"),
        }
        by_path = {file.path: file for file in reversed(files)}
        kept = [file for path, file in by_path.items() if path in writable and path not in unsaved]
        self.change(self._with_texts({file.path: file.text for file in kept}))
        for file in kept:
            if file.path in self.project.texts:
                self.bases[file.path] = base_of(file, self.project.texts[file.path])
        self.reload()
        return [file.path for file in kept]

    def _take_from_disk(self, texts: Mapping[str, str]) -> None:
        """These texts hold what is now on disk, with any unsaved work."""
        if texts:
            before = {path: self._text(path) for path in texts}
            self._set_texts(texts)
            self.history.note_change_on_disk(before)
            self.bases |= {path: self.project.texts[path] for path in texts}

    def _close_deleted_files(self) -> list[str]:
        """One stays open while it has unsaved work, or the last copy of a map."""
        if not self.deleted:
            return []
        sources = [d for d in self.workspace.world.documents if d.kind != "html"]
        safe = {map.name for d in sources if d.path not in self.deleted for map in floors_of(d)}
        needed = {d.path for d in sources if any(map.name not in safe for map in floors_of(d))}
        closed = {
            path for path in self.deleted - needed if self._text(path) in ("", self.bases.get(path))
        }
        if closed:
            self._set_texts(dict.fromkeys(closed, ""))
            self.history.forget(closed)
            self.bases = {path: base for path, base in self.bases.items() if path not in closed}
            self.deleted -= closed
        return sorted(closed)

    def _text(self, path: str) -> str:
        document = self.workspace.documents.get(path)
        return document.text if document else ""

    def _with_texts(self, texts: Mapping[str, str]) -> Workspace:
        """An empty file has nothing to read, so it is left out."""
        workspace = self.workspace.with_texts({path: text for path, text in texts.items() if text})
        documents = {path: d for path, d in workspace.documents.items() if texts.get(path) != ""}
        return Workspace(documents, workspace.reading, self.project.found_in_folders)

    def _set_texts(self, texts: Mapping[str, str]) -> None:
        self._adopt(self._with_texts(texts))

    def _adopt(self, workspace: Workspace) -> None:
        require_bytes(sum(len(document.text) for document in workspace.documents.values()), NOWHERE)
        workspace = self.project.images.add_to(workspace)
        for map in workspace.world.maps:
            require_editable(map.width, map.height, map.origin.at)
        self.workspace = workspace
        self.revision += 1

    def _maps_of_pages(self) -> str:
        """A published page is never changed, so its maps are edited as a copy in Twee."""
        pages = (d for d in self.workspace.world.documents if d.kind == "html" and not is_built(d))
        maps = (passage for page in pages for passage in page.passages if passage.is_map)
        return "".join(write_passage(map.name, self._whole_body(map), *map.tags) for map in maps)

    def _whole_body(self, passage: Passage) -> str:
        embedded = self.project.embedded.get(passage.path, {})
        return put_back(passage.body.encode(), embedded).decode()
