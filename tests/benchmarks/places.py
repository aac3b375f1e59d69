"""How well drafts of public stories agree with labels of their places, names, locks and endings.

Run it as `python -m tests.benchmarks.places SET`. `public_stories.py` says where the stories are.
"""

import json
from collections import defaultdict
from pathlib import Path
from statistics import mean

import click

import asciimap
from asciimap._draft.wording import key
from asciimap._story.story import Story
from tests.benchmarks.public_stories import public_stories

LABELS = Path(__file__).with_name("labels")
GOALS = {
    "True places that get a room": 0.85,
    "The same, in games that do not get a chart": None,
    "Rooms that are a true place, and its only room": 0.85,
    "Unfit passage names replaced by a name from the story": 0.70,
    "Locked ways drawn as locked or hidden": 0.75,
    "Open ways drawn as open": 0.95,
    "Endings of tales that are marked": 0.85,
    "Marked endings that are true": None,
    "Stories that are rightly taken for places or for a tale": None,
}


def labelled(name):
    """The corpus has its own places. Our file adds their names and locks."""
    if name != "corpus":
        return public_stories(LABELS / f"{name}.json")
    ours = {e["repo"]: e for e in json.loads((LABELS / "corpus.json").read_text(encoding="utf-8"))}
    return (entry | ours[entry["repo"]] for entry in public_stories())


def place_of(entry):
    """By passage."""
    same = entry.get("same_place", {})
    found = {name.strip(): place.strip() for place, names in same.items() for name in names}
    return found | {place.strip(): place.strip() for place in entry.get("places", [])}


def gates_of(twee):
    """For each two rooms that are joined, whether each route between them is locked or secret."""
    story = Story(asciimap.loads(twee))
    graph, gates = story.room_graph, defaultdict(list)
    for position, room in story.rooms:
        queue = [(graph.area_of(position), False)]
        seen = set(queue)
        for area, is_shut in queue:
            for step in graph.steps_from(area):
                state = step.area, is_shut or step.gate.is_locked or step.gate.secret
                if far := graph.room(step.area):
                    gates[frozenset((room.passage, far.passage))].append(state[1])
                elif state not in seen:
                    seen.add(state)
                    queue.append(state)
    return gates


def measure(entry):
    """For each of `GOALS`, what the story adds to it, with what went wrong."""
    twee = asciimap.draft(entry["story"].world)
    maps = asciimap.loads(twee).maps
    is_tale = maps[0].style == "chart"
    kind = [(is_tale != entry["spatial"], maps[0].style)]
    if not entry["spatial"]:
        marked = {ending.passage for map in maps for ending in map.endings}
        endings = [(name in marked, name) for name in entry["endings"]]
        true_endings = [(name in entry["endings"], name) for name in marked]
        return [[], [], [], [], [], [], endings, true_endings, kind]
    places = place_of(entry)
    rooms = [] if is_tale else [room for map in maps for room in map.rooms]
    room_of = {places[r.passage]: r for r in rooms if r.passage in places}
    room_of |= {r.passage: r for r in rooms if places.get(r.passage) == r.passage}
    found = [(place in room_of, place) for place in set(places.values())]
    true = [(room in room_of.values(), room.passage) for room in rooms]
    names = [
        (key(room_of[place].name) in map(key, fit), f"{room_of[place].name} for {fit}")
        for place, fit in entry["names"].items()
        if fit and place in room_of
    ]
    gates = gates_of(twee)

    def drawn(pairs):
        ends = ([room_of[end].passage for end in pair if end in room_of] for pair in pairs)
        return [(gates[frozenset(each)], each) for each in ends if gates.get(frozenset(each))]

    locked = [(all(shut), ends) for shut, ends in drawn(entry["locked"])]
    open_ways = [(not all(shut), ends) for shut, ends in drawn(entry["open"])]
    return [found, [] if is_tale else found, true, names, locked, open_ways, [], [], kind]


@click.command()
@click.argument("name", type=click.Choice(["corpus", "tuning", "held-out"]))
@click.option("--misses", is_flag=True, help="List what went wrong.")
def main(name, misses):
    results = {entry["repo"]: measure(entry) for entry in labelled(name)}
    for index, (title, goal) in enumerate(GOALS.items()):
        by_story = {repo: own[index] for repo, own in results.items() if own[index]}
        outcomes = [[right for right, _ in own] for own in by_story.values()]
        pooled = [right for own in outcomes for right in own]
        share = mean(map(mean, outcomes)) if index < 3 else mean(pooled)
        print(f"| {title} | {share:.0%} of {len(pooled)} | {f'{goal:.0%}' if goal else ''} |")
        for repo, own in by_story.items() if misses else ():
            if wrong := [what for right, what in own if not right]:
                print(f"  {repo}: {wrong}")


if __name__ == "__main__":
    main()
