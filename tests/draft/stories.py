"""Stories to draft."""

import random
import re

OPPOSITE = {"North": "South", "East": "West", "South": "North", "West": "East"}
STEPS = {"North": (0, -1), "East": (1, 0), "South": (0, 1), "West": (-1, 0)}


def story_of(links, rooms=()):
    """Twee from (source, label, target). The first room is the start, and all are tagged room."""
    names = dict.fromkeys([*rooms, *(name for a, _, b in links for name in (a, b))], "")
    for source, label, target in links:
        names[source] += f"[[{label}->{target}]]\n"
    data = f':: StoryData\n{{"start": "{next(iter(names))}"}}\n'
    return data + "".join(f":: {name} [room]\n{body}" for name, body in names.items())


def without_record(twee):
    return re.sub(r"\r?\n:: .*\[asciimap-draft\].*\n(?:(?!::).+\n?)*", "", twee)


def both_ways(source, label, target):
    return [(source, label, target), (target, OPPOSITE.get(label, label), source)]


def world_of(size, seed=1):
    """A world grown on a grid, with loops, and some rooms skipped so that it is not to scale."""
    choose = random.Random(seed)
    rooms, cells, links, joined = {(0, 0): "Room 0"}, [(0, 0)], [], set()
    while len(rooms) < size:
        (x, y), label = choose.choice(cells[-25:] + cells[::9]), choose.choice(list(STEPS))
        (dx, dy), length = STEPS[label], choose.choice([1, 1, 1, 2])
        there = x + dx * length, y + dy * length
        ends = {((x, y), label), (there, OPPOSITE[label])}
        is_blocked = length == 2 and (x + dx, y + dy) in rooms
        if (
            joined.isdisjoint(ends)
            and not is_blocked
            and (there not in rooms or choose.random() < 0.1)
        ):
            if there not in rooms:
                rooms[there] = f"Room {len(rooms)}"
                cells.append(there)
            joined |= ends
            links += both_ways(rooms[x, y], label, rooms[there])
    return story_of(links)
