"""Rules about a story's language and the minimap's words."""

from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._model.findings import Finding, quote
from asciimap._story.story import Story
from asciimap._story.words import WORDS_PASSAGE, read_overrides


def bad_words(story: Story) -> Iterator[Finding]:
    _, mistakes = read_overrides(story.world.passages.get(WORDS_PASSAGE))
    yield from mistakes
    for source in story.world.sources:
        if source.map.language not in (None, story.recorded_language):
            message = f"{quote(source.map.name)} has the language {source.map.language}, "
            message += f"but an earlier map has {story.recorded_language}."
            remedy = "A story has one language. Keep one of the two entries."
            yield finding("bad-words", source.passage.at, message, remedy)
