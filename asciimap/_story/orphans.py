"""The passages that nothing leads to."""

from asciimap._story.markup.story_formats import SPECIAL_NAMES
from asciimap._story.story import Story


def find_orphans(story: Story) -> list[str]:
    """Code may find a passage by a string that holds its name or its tag, so those count."""
    graph = story.graph
    if story.start not in story.passages or any(exit.is_unknown for exit in graph.exits):
        return []
    wanted = {exit.target for exit in graph.exits if exit.source != exit.target}
    wanted |= {story.start, "Start", *SPECIAL_NAMES, *graph.included}
    unlinked = [passage for name, passage in story.playable.items() if name not in wanted]
    strings = {
        string.value.strip()
        for passage in (story.texts.values() if unlinked else ())
        for string in story.markup(passage).strings
        if string.value != passage.name
    }
    return [p.name for p in unlinked if strings.isdisjoint([p.name, *p.tags])]
