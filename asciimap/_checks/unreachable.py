"""The rule about parts of a map that are cut off."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from asciimap._checks.legend import split_rooms
from asciimap._checks.reach import Reach, group_labels
from asciimap._checks.rules import ManyFindings, finding
from asciimap._model.features import Room
from asciimap._model.findings import Finding, counted, listing, quote
from asciimap._model.grid import Indices, Labels, Mask


class _CutOffRoom(Struct, frozen=True):
    room: Room
    is_whole: bool
    is_split: bool
    """Whether its cells are in several pieces, which split-room reports."""


def unreachable(reach: Reach) -> Iterator[ManyFindings]:
    """One finding for each group of zones that are cut off together."""
    graph = reach.graph
    joined = [
        (edge.source, edge.target)
        for edge in graph.edges
        if isinstance(edge.source, int) and isinstance(edge.target, int)
    ]
    is_cut_off = _cut_off_zones(reach, joined)
    if not is_cut_off.any():
        return
    groups = group_labels(
        graph.count, [(a, b) for a, b in joined if is_cut_off[a] and is_cut_off[b]]
    )
    rooms = _rooms_by_group(reach, is_cut_off, groups)
    sizes = np.bincount(groups, graph.sizes()).astype(int)
    is_reported = is_cut_off & (groups == np.arange(graph.count))
    for group, found in rooms.items():
        if all(part.is_split and not part.is_whole for part in found):
            is_reported[group] = False

    def describe(map_index: int, groups: Indices) -> Iterator[Finding]:
        for group in groups.tolist():
            cell = graph.first_cell(map_index, group)
            whole = [part.room for part in rooms.get(group, ()) if part.is_whole]
            at = (
                whole[0].origin.locate("name")
                if whole
                else graph.story.maps[map_index].locate(cell)
            )
            if whole:
                what = listing(quote(room.name) for room in whole)
            elif group in rooms:
                what = f"The part of {quote(rooms[group][0].room.name)} at {cell}"
            else:
                what = f"An area of {counted(sizes[group], 'cell')} at {cell}"
            origin = "the start" if reach.is_played[group] else "the rest of the map"
            message = f"{what} cannot be reached from {origin}."
            yield finding(
                "unreachable", at, message, "Open a wall, or add a door, a path or stairs."
            )

    for map_index, zones in enumerate(graph.zones_by_map):
        own = np.flatnonzero(is_reported[zones.start : zones.stop]) + zones.start
        if len(own) and graph.story.maps[map_index].style != "chart":  # See orphan-passage.
            yield ManyFindings(len(own), describe(map_index, own))


def _cut_off_zones(reach: Reach, joined: list[tuple[int, int]]) -> Mask:
    """Those out of reach of the start or, in a building with none, of its largest part."""
    is_cut_off = np.ones(reach.graph.count, bool)
    is_cut_off[reach.reached_zones] = False
    if reach.is_played.all():
        return is_cut_off
    parts = group_labels(reach.graph.count, joined)
    part_sizes = np.bincount(parts, reach.graph.sizes())[parts]
    for building in set(reach.buildings[~reach.is_played].tolist()):
        zones = np.flatnonzero(reach.buildings == building)
        largest_part = parts[zones[part_sizes[zones].argmax()]]
        is_cut_off[zones] &= parts[zones] != largest_part
    return is_cut_off


def _rooms_by_group(reach: Reach, is_cut_off: Mask, groups: Labels) -> dict[int, list[_CutOffRoom]]:
    rooms = defaultdict(list)
    for map_index, map in enumerate(reach.graph.story.maps):
        split = split_rooms(map)
        for room in map.drawn_rooms:
            zones = reach.graph.zones_at(map_index, map.cells_of(room))
            cut_off = [zone for zone in zones if is_cut_off[zone]]
            part = _CutOffRoom(room, is_whole=cut_off == zones, is_split=room.number in split)
            for group in sorted(set(groups[cut_off].tolist())):
                rooms[group].append(part)
    return rooms
