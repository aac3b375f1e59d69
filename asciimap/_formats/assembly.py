"""Put documents together as one world."""

from collections.abc import Sequence, Set

from msgspec.structs import replace

from asciimap._formats import script
from asciimap._formats.world import Document, World
from asciimap._model.findings import error
from asciimap._model.images import NOT_BUILT_IN
from asciimap._model.map import Map


def assemble(documents: Sequence[Document]) -> World:
    if stored := _stored_maps(documents):
        documents = [_with_stored_rooms(document, stored) for document in documents]
    maps = tuple(source.map for document in documents for source in document.sources)
    if any(map.stairs for map in maps):
        from asciimap._model.stairs import link_stairs

        maps = link_stairs(maps)
    unreadable = (map for document in documents for map in document.unreadable)
    if names := {name for map in unreadable for name in map.names}:
        maps = tuple(_with_doubts(map, names) for map in maps)
    return World(tuple(documents), maps)


def is_built(document: Document) -> bool:
    return any(script.has_block(passage.body) for passage in document.code_passages)


def _stored_maps(documents: Sequence[Document]) -> dict[str, Map]:
    """The maps that the script of a built story remembers, by name."""
    stored: dict[str, Map] = {}
    scripts = (passage for document in documents for passage in document.code_passages)
    for passage in scripts:
        if text := script.stored_maps(passage.body):
            from asciimap._formats.json_reader import read_json

            images = script.stored_images(passage.body)
            for index, map in enumerate(read_json(passage, text)):
                image = images.get(index, NOT_BUILT_IN) if map.picture else None
                stored[map.name] = replace(map, image=image)
    return stored


def _with_stored_rooms(document: Document, stored: dict[str, Map]) -> Document:
    """Give the bare grids of a built story their rooms back."""
    sources = []
    findings = list(document.findings)
    for source in document.sources:
        bare, full = source.map, stored.get(source.map.name)
        if full and not source.legend:
            if full.rows() == bare.rows():
                source = replace(source, map=replace(full, origin=bare.origin))
            elif full.rooms or full.doors or full.marks:
                message = "This grid was changed after it was built, so its rooms no longer fit it."
                remedy = "Make the change in the source, or give this map a legend again."
                findings.append(error(bare.origin.at, "edited-build", message, remedy))
        sources.append(source)
    return replace(document, sources=tuple(sources), findings=tuple(findings))


def _with_doubts(map: Map, names: Set[str]) -> Map:
    """Put in doubt what an unreadable map mentions, and the stairs that may lead to that map."""
    stairs_cells = {stairs.cell for stairs in map.stairs if stairs.to in names}
    return replace(map, in_doubt=map.in_doubt | names | stairs_cells)
