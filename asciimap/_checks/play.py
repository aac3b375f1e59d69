"""Rules about what a player can reach."""

from collections import defaultdict
from collections.abc import Iterator

from asciimap._checks.reach import Reach
from asciimap._checks.rules import ManyFindings, finding
from asciimap._checks.unreachable import unreachable
from asciimap._model.findings import Finding, Remedy, Speller, quote
from asciimap._story.keys import play_through
from asciimap._story.searches import strong_components
from asciimap._story.story import Story
from asciimap._story.teleports import teleport_edges
from asciimap._story.zones import Edge, Node, ZoneGraph


def play(story: Story) -> list[Finding | ManyFindings]:
    if not story.maps:
        return []
    graph = ZoneGraph(story)
    # From a start on the map, links can only excuse a finding, and adding them all is slow.
    if any(map.start for map in story.maps) and not _findings(Reach(graph)):
        return []
    graph.edges += teleport_edges(graph)
    return _findings(Reach(graph))


def _findings(reach: Reach) -> list[Finding | ManyFindings]:
    return [*_unobtainable_keys(reach), *unreachable(reach), *_no_way_back(reach)]


def _unobtainable_keys(reach: Reach) -> Iterator[Finding]:
    graph, maps = reach.graph, reach.graph.story.maps
    locks = [
        (edge, edge.connection.way, key)
        for edge in graph.edges
        if edge.connection
        for key in edge.gate.needed_keys
    ]
    if not locks:
        return
    items_by_zone: dict[Node, list[str]] = defaultdict(list)
    zones_by_item = defaultdict(list)
    for index, map in enumerate(maps):
        for item in map.items:
            zone = graph.zone_at(index, item.cell)
            items_by_zone[zone].append(item.name)
            zones_by_item[item.name].append(zone)
    # A key that no entry places has its own finding, and one on a map that the start
    # has no known way to may be fetched by a macro. Neither should raise more alarms.
    unplaced = {key for _, _, key in locks if key not in zones_by_item}
    elsewhere = {key for key, zones in zones_by_item.items() if not reach.is_played[zones].all()}
    in_doubt = {str(name) for map in maps for name in map.in_doubt}
    plays = play_through(graph.edges, reach.starts, items_by_zone, unplaced | elsewhere | in_doubt)
    speller = Speller(zones_by_item)
    for edge, way, key in locks:
        at = way.origin.locate("key")
        if key in in_doubt:
            continue
        if key in unplaced:
            remedy = speller.suggest(key, f"Put it somewhere: item PLACE {quote(key)}")
            yield finding("unobtainable-key", at, f"No item is called {quote(key)}.", remedy)
        elif edge not in plays.opened and _is_met(edge, plays.reached):
            is_behind_locks = plays.reached.isdisjoint(zones_by_item[key])
            if not is_behind_locks and len(edge.gate.needed_keys) > 1:
                others = (zones_by_item[other] for other in edge.gate.needed_keys)
                if any(zones and plays.reached.isdisjoint(zones) for zones in others):
                    continue  # The other key is the one at fault.
            why = (
                "it cannot be reached first" if is_behind_locks else "there is no way back from it"
            )
            message = f"This lock can never be opened with {quote(key)}: {why}."
            remedy = "Move the item, or add a way between it and the lock."
            yield finding("unobtainable-key", at, message, remedy)


def _no_way_back(reach: Reach) -> Iterator[Finding]:
    one_ways = [
        (edge, edge.connection)
        for edge in reach.graph.edges
        if edge.connection
        and edge.gate.one_way
        and reach.graph.story.maps[edge.connection.near.position.map_index].style != "chart"
    ]
    component = strong_components(reach.following) if one_ways else {}
    for edge, connection in one_ways:
        is_unplayed = isinstance(edge.source, int) and not reach.is_played[edge.source]
        may_be_met = edge.source in reach.reached or is_unplayed
        if may_be_met and component[edge.source] != component[edge.target]:
            message = f"A player who takes {connection.description} can never come back."
            remedy = Remedy(
                terminal="Add a way back. If it is an ending, give --ignore no-way-back.",
                browser="Add a way back. If the player is meant to stay, choose Ignore.",
            )
            yield finding("no-way-back", connection.way.origin.locate("one_way"), message, remedy)


def _is_met(edge: Edge, nodes: set[Node]) -> bool:
    """Whether a player who reaches these nodes can try to pass the edge."""
    return edge.source in nodes or (edge.target in nodes and not edge.gate.one_way)
