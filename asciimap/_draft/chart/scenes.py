"""Part a tale into the rooms of a chart: one for each run of passages with no choice."""

from collections import Counter
from collections.abc import Collection, Mapping

from asciimap._draft.connections import Move
from asciimap._draft.flow import Flow
from asciimap._draft.naming import name_turns
from asciimap._draft.places import Places
from asciimap._story.endings import find_endings, is_menu
from asciimap._story.orphans import find_orphans
from asciimap._story.searches import reachable
from asciimap._story.story import Story
from asciimap._story.words import words_of

_Links = dict[str, list[str]]
"""Where each passage leads."""


def chart_places(story: Story, drawn: Mapping[str, str] | None = None) -> Places:
    """`drawn` has the passages that are on a chart already, each with its room's own passage."""
    flow, drawn = Flow(story), drawn or {}
    links = _links_of_the_tale(flow, drawn)
    arrivals = Counter(target for targets in links.values() for target in targets)
    next_in_run = {
        name: targets[0]
        for name, targets in links.items()
        if len(targets) == 1 == arrivals[targets[0]]
        and targets[0] != flow.start
        and targets[0] not in drawn
        and not _has_other_choices(story, name)
    }
    room_of = {name: drawn[name] for name in links if drawn.get(name) in links}
    followers = set(next_in_run.values())
    # Followers come last, so one begins a run only in a ring that nothing else leads into.
    for name in sorted(links, key=followers.__contains__):
        room = room_of.setdefault(name, name)
        while name in next_in_run and next_in_run[name] not in room_of:
            name = next_in_run[name]
            room_of[name] = room
    scenes: _Links = {room: [] for room in room_of.values()}
    for name, room in room_of.items():
        if name != room:
            scenes[room].append(name)
    ends = ((room_of[name], room_of[target]) for name in links for target in links[name])
    moves = [Move(source, target) for source, target in dict.fromkeys(ends) if source != target]
    rooms = list(scenes)
    return Places(rooms, scenes, moves, room_of.get(flow.start), [], name_turns(flow, rooms))


def rooms_after(places: Places) -> _Links:
    following: _Links = {room: [] for room in places.rooms}
    for move in places.moves:
        following[move.source].append(move.target)
    return following


def never_played(story: Story, places: Places) -> set[str]:
    """The rooms that are orphans, and those that only orphans lead to."""
    following = rooms_after(places)
    after_orphans = reachable(following, following.keys() & set(find_orphans(story)))
    return after_orphans - reachable(following, following.keys() - after_orphans)


def _links_of_the_tale(flow: Flow, drawn: Collection[str]) -> _Links:
    """Less menus, what the author keeps off the map, and the links that start the story over."""
    story = flow.story
    endings = set(find_endings(story))
    words = words_of(story.language)
    links = {
        name: [
            step.target
            for step in steps
            if not (step.target == flow.start and words.says("restart", step.label))
        ]
        for name, steps in flow.steps.items()
    }
    before_the_end = reachable({n: links[n] for n in links.keys() - endings}, [flow.start])
    for name in endings:
        links[name] = [target for target in links[name] if target not in before_the_end]
    left_out = _menus(flow, links) - endings
    left_out |= {name for name in links if story.passages[name].is_private}
    left_out |= flow.ignored
    left_out.difference_update(drawn)
    return {
        name: [each for each in dict.fromkeys(targets) if each != name and each not in left_out]
        for name, targets in links.items()
        if name not in left_out
    }


def _menus(flow: Flow, links: _Links) -> set[str]:
    """Less any that the tale runs through, as it may through a title screen."""
    linked = {target for targets in links.values() for target in targets}
    menus = {name for name in links if is_menu(flow.story, name)}
    menus |= {name for name in flow.on_every_page - linked if not links[name]}
    menus.discard(flow.start)
    outside_menus = {name: targets for name, targets in links.items() if name not in menus}
    known = reachable(outside_menus, [flow.start]) | menus
    return {name for name in menus if name not in linked or known.issuperset(links[name])}


def _has_other_choices(story: Story, name: str) -> bool:
    """Whether it has a link that is dead, or that we cannot follow."""
    graph = story.graph
    return any(exit.is_unknown or graph.problem_with(exit) for exit in graph.exits_from(name))
