"""Rules about the variables, passages and tags that a legend expects of its story."""

from collections.abc import Iterator

from asciimap._checks.rules import finding
from asciimap._formats.world import MapSource
from asciimap._model.features import Mention
from asciimap._model.findings import Finding, Speller, quote
from asciimap._story.story import Story


def unknown_variables(story: Story) -> Iterator[Finding]:
    variables = [found for source in story.world.sources for found in _variables(source)]
    if not variables or not story.passages:
        return
    format = story.format
    if format.variable_pattern is None:
        for variable in variables:
            message = f"{format.name} has no variables, so ${variable.name} is never set."
            yield finding(
                "unknown-variable", variable.at, message, 'Use visited "Passage" instead.'
            )
        return
    # The parts after a dot are often set as keys of an object, so the first must do.
    roots = {variable.name.partition(".")[0] for variable in variables}
    mentioned: set[str] = set()
    for passage in story.texts.values():
        mentioned.update(format.mentioned_variables(passage))
        if mentioned >= roots:
            return

    speller = Speller(sorted(mentioned))
    for variable in variables:
        root = variable.name.partition(".")[0]
        if root not in mentioned:
            remedy = speller.suggest(root, "Set it in a passage, or mend its name here.")
            yield finding(
                "unknown-variable", variable.at, f"The story never mentions ${root}.", remedy
            )


def unknown_passages(story: Story) -> Iterator[Finding]:
    """The passages that `visited`, `ending`, `ignore` and scenes name, and the tags of rooms."""
    if not story.passages:
        return
    rooms = [room for map in story.maps for room in map.rooms]
    named = [found for source in story.world.sources for found in _named_passages(source)]
    scenes = [scene for room in rooms for scene in room.scenes]
    speller = Speller(story.passages if named or scenes else ())
    for rule, mentions in (("unknown-passage", named), ("missing-passage", scenes)):
        for mention in mentions:
            if mention.name not in story.passages:
                remedy = speller.suggest(mention.name, "Write it, or mend its name here.")
                message = f"There is no passage {quote(mention.name)}."
                yield finding(rule, mention.at, message, remedy)
    for tag in (tag for room in rooms for tag in room.tags):
        if tag.name not in story.passages_by_tag:
            tags = Speller(story.passages_by_tag)
            remedy = tags.suggest(tag.name, "Tag the room's passages with it.")
            message = f"No passage has the tag {quote(tag.name)}."
            yield finding("missing-passage", tag.at, message, remedy)


def _variables(source: MapSource) -> Iterator[Mention]:
    for line, entry in source.legend.entries if source.legend else ():
        if entry.condition or entry.kind in ("actor", "player"):
            for token in (token for token in entry.tokens if token.type == "VARIABLE"):
                at = source.passage.locate_in_line(line.number, line.text, token.span)
                yield Mention(token.text.removeprefix("$"), at)


def _named_passages(source: MapSource) -> Iterator[Mention]:
    for line, entry in source.legend.entries if source.legend else ():
        role = "passage_name" if entry.kind in ("ending", "ignore") else "visited"
        for token in (token for token in entry.find_all(role) if token.type == "TEXT"):
            at = source.passage.locate_in_line(line.number, line.text, token.span)
            yield Mention(token.value.strip(), at)
