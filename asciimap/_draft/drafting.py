"""From a story to the passages of its map."""

from collections.abc import Iterable, Mapping, Set
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from asciimap._draft.chart.scenes import chart_places
from asciimap._draft.connections import Move, connect
from asciimap._draft.flow import Flow
from asciimap._draft.maps import as_twee, write_maps
from asciimap._draft.naming import name_turns
from asciimap._draft.places import Places, find_places
from asciimap._draft.record import make_record, write_record
from asciimap._draft.review import Review, review_draft
from asciimap._draft.styles import StyleChoice, style_after_trying, style_by_names
from asciimap._draft.weighing import Verdict, make_a_world, weigh
from asciimap._draft.writing import ignore_entries
from asciimap._formats.world import World
from asciimap._model.features import STYLES, Style
from asciimap._model.findings import (
    NOWHERE,
    AsciimapError,
    Remedy,
    Speller,
    counted,
    listing,
    quote,
    refusal,
    require_choice,
)
from asciimap._model.limits import (
    require_charted_rooms,
    require_drafted_links,
    require_drafted_rooms,
)
from asciimap._model.progress import Progress
from asciimap._story.story import Story

_ONE_CHOICE = Remedy(terminal="Give --rooms or --all.", browser="Choose one.")


class RoomChoice(Struct, frozen=True):
    """Which passages are rooms. With neither field set, it is worked out."""

    tag: str | None = None
    everything: bool = False


class Draft(Struct, frozen=True):
    twee: str
    places: Places
    map_names: list[str]
    style: StyleChoice
    review: Review
    left_out: list[str]
    """The passages that a player may be shown, and that are in no room."""


def choose_places(
    story: Story,
    choice: RoomChoice,
    known_rooms: Iterable[str] = (),
    known_scenes: Set[str] = frozenset(),
    *,
    is_wanted: bool = False,
) -> Places:
    """The known rooms and scenes are on a map already, and stay so whatever the choice.

    If a map of places `is_wanted`, they count even where they are a small part of the story.
    """
    at = story.world.at
    if choice.tag is not None and choice.everything:
        message = "A tag for the rooms and taking every passage contradict each other."
        raise refusal(NOWHERE, "bad-option", message, _ONE_CHOICE)
    flow = Flow(story)
    if not flow.passages:
        raise refusal(at, "no-story", "There are no passages to draft a map from.", "Name a story.")
    verdicts = weigh(flow) if choice == RoomChoice() else {}
    if choice.tag is not None:
        chosen = story.passages_by_tag.get(choice.tag, [])
        if not chosen:
            advice = Speller(story.passages_by_tag).suggest(choice.tag, "Tag each room with it.")
            raise refusal(at, "no-places", f"No passage has the tag {quote(choice.tag)}.", advice)
    elif choice.everything:
        chosen = flow.reachable()
    else:
        is_world = is_wanted or make_a_world(flow, verdicts)
        chosen = [name for name, verdict in verdicts.items() if is_world and verdict.is_place]
    names = {*chosen, *known_rooms} - {"", *known_scenes, *flow.ignored}
    rooms = [name for name in flow.passages if name in names]
    if len(rooms) < (2 if choice == RoomChoice() else 1):
        message = _why_no_places(flow, verdicts)
        remedy = Remedy(
            terminal="Give --style chart or --all, or tag the rooms and give --rooms TAG.",
            browser="In the Draft dialog, choose a chart, every passage, or those with a tag.",
        )
        raise refusal(at, "no-places", message, remedy)
    require_drafted_rooms(len(rooms), at)
    places = find_places(flow, rooms)
    require_drafted_links(len(places.moves), at)
    return replace(places, verdicts=verdicts)


def _why_no_places(flow: Flow, verdicts: Mapping[str, Verdict]) -> str:
    exits = flow.story.graph.exits
    unknown = {exit.passage: None for exit in exits if exit.is_unknown}
    places = [quote(name) for name, verdict in verdicts.items() if verdict.is_place]
    if unknown and 2 * len(flow.reachable()) <= len(flow.passages):
        where = listing(map(quote, unknown), most=3)
        return (
            f"Most of the story lies beyond links whose targets are worked out in play, in {where}."
        )
    if not any(flow.steps.values()):
        return "No passage links to another."
    if places:
        count = counted(len(flow.passages), "passage")
        return f"Of the story's {count}, only {listing(places, most=3)} may be a place."
    return "This story has no places that a player moves between and comes back to."


def draft_maps(
    world: World, choice: RoomChoice, progress: Progress | None = None, style: Style | None = None
) -> Draft:
    """With no style, it chooses one."""
    require_choice("style", style, STYLES)
    story = Story(world)
    places, chosen = _choose_places_and_style(story, choice, style)
    connections = connect(places.moves)
    maps = write_maps(story, places, connections, chosen.style, progress)
    if not style and chosen.style == "plan":
        better = style_after_trying(as_twee(maps), list(places.names.values()), len(connections))
        if better:
            chosen, maps = better, write_maps(story, places, connections, better.style, progress)
    first = next(iter(maps))
    maps[first] = "\n".join([maps[first], *_entries_for_the_story(story)])
    twee = as_twee(maps) + write_record(world, make_record(story, places, connections, earlier={}))
    placed = {*places.rooms, *chain.from_iterable(places.scenes.values())}
    left_out = [name for name in story.graph.pages if name not in placed]
    review = review_draft(story, places)
    return Draft(twee.removesuffix("\n"), places, list(maps), chosen, review, left_out)


def _entries_for_the_story(story: Story) -> list[str]:
    """What an earlier map ignores is carried over, since this one may replace it."""
    entries = ignore_entries([name for map in story.maps for name in map.ignored])
    if story.language != "en":
        entries.append(f"language {story.language}")
    return entries


def choose_chart_places(story: Story, choice: RoomChoice, drawn: Mapping[str, str]) -> Places:
    """`drawn` has the passages that are on a map already, each with its room's own passage."""
    if choice == RoomChoice() and story.graph.pages:
        places = chart_places(story, drawn)
    else:
        rooms = set(drawn.values())
        places = choose_places(story, choice, rooms, known_scenes=drawn.keys() - rooms)
        ends = dict.fromkeys((move.source, move.target) for move in places.moves)
        moves = [Move(*each) for each in ends if each[0] != each[1]]
        places = replace(places, moves=moves, names=name_turns(Flow(story), places.rooms))
    if not places.rooms:
        message = "Every passage is private, or is named by an ignore entry."
        raise refusal(story.world.at, "no-places", message, "Leave some to draft a map from.")
    require_charted_rooms(len(places.rooms), len(places.moves), story.world.at)
    return places


def _choose_places_and_style(
    story: Story, choice: RoomChoice, style: Style | None
) -> tuple[Places, StyleChoice]:
    if style == "chart":
        return choose_chart_places(story, choice, {}), StyleChoice(style)
    try:
        places = choose_places(story, choice, is_wanted=style is not None)
    except AsciimapError as failure:
        if style or choice != RoomChoice() or failure.findings[0].rule != "no-places":
            raise
        reason = "the story has no places that a player comes back to"
        return choose_chart_places(story, choice, {}), StyleChoice("chart", reason)
    return places, StyleChoice(style) if style else style_by_names(list(places.names.values()))
