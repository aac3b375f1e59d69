"""The text of a story's files, in memory. Every job works on this, and none reads a file."""

from collections.abc import Mapping, Sequence, Set
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.assembly import assemble
from asciimap._formats.documents import read_document
from asciimap._formats.map_images import Images, with_images
from asciimap._formats.reading import Reading
from asciimap._formats.world import Document, World
from asciimap._model.findings import Location
from asciimap._model.limits import require_cells_in_all
from asciimap._model.text import TextEdit, apply_edits
from asciimap._workspace.copies import choose_sources

Edits = Mapping[str, Sequence[TextEdit]]
"""Changes to several files, by path."""


class Workspace(Struct, frozen=True, eq=False, dict=True):
    """Never changed once made: an edit gives a new one, which shares what is still the same."""

    documents: Mapping[str, Document]
    """By path."""
    reading: Reading
    found_in_folders: Set[str] = frozenset()
    """The paths that nobody named, which may therefore turn out not to be sources."""
    images: Images = {}

    @classmethod
    def from_texts(
        cls,
        texts: Mapping[str, str],
        reading: Reading | None = None,
        found_in_folders: Set[str] = frozenset(),
        earlier: "Workspace | None" = None,
    ) -> "Workspace":
        """`earlier` was read in the same way. What it has already parsed is not parsed again."""
        known = earlier.documents if earlier else {}
        kept = {path: known[path] for path in texts if path in known}
        documents = cls(kept, reading or Reading()).with_texts(texts).documents
        in_order = {path: documents[path] for path in texts}
        return cls(in_order, reading or Reading(), found_in_folders)

    @classmethod
    def from_world(cls, world: World) -> "Workspace":
        scripts = (Document(p.path, p.body, "plain", script=p) for p in world.script_files)
        return cls({each.path: each for each in (*world.documents, *scripts)}, Reading())

    @property
    def texts(self) -> dict[str, str]:
        return {path: document.text for path, document in self.documents.items()}

    def with_texts(self, texts: Mapping[str, str]) -> "Workspace":
        """With these texts laid over the files that have their paths, or added after the rest."""
        documents = dict(self.documents)
        cell_count = sum(_count_cells(d) for d in documents.values() if d.path not in texts)
        for path, text in texts.items():
            earlier = documents.get(path)
            if earlier is None or earlier.text != text:
                documents[path] = read_document(text, path, self.reading, earlier)
            cell_count += _count_cells(documents[path])
            require_cells_in_all(cell_count, Location(path))
        return replace(self, documents=documents)

    def with_edits(self, edits: Edits) -> "Workspace":
        """A file that is not there yet counts as empty."""
        texts = self.texts
        return self.with_texts(
            {path: apply_edits(texts.get(path, ""), edits[path]) for path in edits}
        )

    @cached_property
    def world(self) -> World:
        """The sources as one world, without any copy that a build or a compiler left among them."""
        documents = [with_images(d, self.images) for d in self.documents.values() if not d.script]
        world = assemble(choose_sources(documents, self.found_in_folders))
        scripts = (document.script for document in self.documents.values())
        return replace(world, script_files=tuple(filter(None, scripts)))


def _count_cells(document: Document) -> int:
    return sum(source.map.typed.size for source in document.sources)
