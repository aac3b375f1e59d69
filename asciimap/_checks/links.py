"""Rules about where a story's links lead, which need no map."""

from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._model.findings import Finding, Location, Speller, quote
from asciimap._story.orphans import find_orphans
from asciimap._story.story import Story
from asciimap._story.text import linkable


def dead_links(story: Story) -> Iterator[Finding]:
    """A lone chapter, with no start, `StoryData` or map, may link to files that were not given."""
    if not (story.start in story.passages or story.data or story.maps):
        return
    graph, speller = story.graph, Speller(story.playable)
    # `missing-passage` tells of these once, however many links wait for them.
    unwritten = {name for _, room in story.rooms for name in (room.passage, linkable(room.passage))}
    unwritten |= {scene.name for _, room in story.rooms for scene in room.scenes}
    reported: set[Location] = set()

    def once(at: Location, message: str, remedy: str) -> Iterator[Finding]:
        if at not in reported:
            reported.add(at)
            yield finding("dead-link", at, message, remedy)

    for exit in graph.exits:
        if exit.target is None or not (problem := graph.problem_with(exit)):
            continue
        if exit.fault and story.named_format:
            link = story.format.write_link(exit.label or exit.target, exit.target)
            yield from once(graph.locate_target(exit), problem, f"Write {link}")
        elif exit.target in story.world.passages:
            if not exit.fault:
                yield from once(graph.locate_target(exit), problem, "Remove the tag or the link.")
        elif exit.target not in unwritten and exit.target != story.start:
            remedy = speller.suggest(exit.target, "Write it, or mend the link.")
            yield from once(graph.locate_target(exit), problem, remedy)
    for name in graph.missing_includes:
        remedy = speller.suggest(name.value, "Write it, or mend its name here.")
        message = f"There is no passage {quote(name.value)} to include."
        yield from once(story.locate(name), message, remedy)


def orphan_passages(story: Story) -> Iterator[Finding]:
    # The rules about maps tell of rooms, except on a chart, which only follows the links.
    rooms = {
        name
        for (index, _), name in story.main_passages.items()
        if story.maps[index].style != "chart"
    }
    for name in find_orphans(story):
        if name not in rooms:
            message = f"Nothing leads to {quote(name)}, so no player will see it."
            remedy = "Link to it, or tag it Twine.private if it is only a note."
            at = story.locate_name(story.passages[name])
            yield finding("orphan-passage", at, message, remedy)
