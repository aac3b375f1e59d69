"""Which maps `tile` and `convert` write, since their files go into games."""

from asciimap._formats.world import World
from asciimap._model.findings import Finding, listing, quote, refusal


def world_to_export(world: World, map_name: str | None) -> tuple[World, list[Finding]]:
    """The world less what is private, with a note. A private map that is named is wanted whole."""
    if not any(passage.is_private for passage in world.all_passages):
        return world, []
    private = [source.passage for source in world.sources if source.passage.is_private]
    if map_name in {passage.name for passage in private}:
        return world, []
    # These load the story's parsers, which a world with nothing private does not need.
    from asciimap._story.private import without_private_passages
    from asciimap._story.story import Story

    public = without_private_passages(Story(world)).world
    if not private:
        return public, []
    names = listing(quote(passage.name) for passage in private)
    message = f"What is tagged Twine.private is left out: {names}."
    remedy = "To write such a map, name it with --map."
    if not public.maps:
        raise refusal(private[0].at, "no-map", message, remedy)
    return public, [Finding(private[0].at, "note", "private-passage", message, remedy)]
