"""How good a draft is on real game worlds, and what a large one costs."""

import os
import re
import resource
import subprocess
from pathlib import Path
from typing import NamedTuple

import asciimap
from tests.benchmarks.measure import Growth, process
from tests.benchmarks.measure import asciimap as command
from tests.draft.measures import count_tags, links_of, lying_as_said, measure, without_labels
from tests.draft.stories import both_ways, story_of, world_of

MOST_ROOMS_OF_A_SMALL_ZONE = 60
MOST_SECONDS = {200: 2, 2000: 30}


class Figure(NamedTuple):
    name: str
    measured: str
    goal: str
    holds: bool


def figures(folder):
    if corpus := os.environ.get("ASCIIMAP_CORPUS"):
        yield from _zones([path.read_text() for path in sorted(Path(corpus).glob("zones/*.twee"))])
    for size, most in MOST_SECONDS.items():
        world = world_of(size)
        for kind, story in (("compass", world), ("no", without_labels(world))):
            path, output = folder / "world.twee", folder / "map.twee"
            path.write_text(story)
            seconds = _cpu_seconds(
                command("draft", path, "-o", output, "--style", "plan", "--force")
            )
            found = measure(story, output.read_text())
            is_true = not (found.invented or found.dropped)
            measured = f"{seconds:.1f} s; {found.pairs_joined / found.pairs:.1%} of pairs joined"
            name = f"{size:,} rooms with {kind} labels"
            yield Figure(name, measured, f"{most} s", seconds <= most and is_true)
            seconds = _cpu_seconds(command("draft", path, "-o", output, "--force"))
            style = asciimap.load(output).maps[0].style
            yield Figure(
                f"{name}, no --style", f"{seconds:.1f} s; a {style}", f"{most} s", seconds <= most
            )


def _zones(zones):
    # The start does not reach every room of a zone, so each is tagged.
    tagged = [re.sub(r"(?m)^:: Room \d+$", r"\g<0> [room]", zone) for zone in zones]
    small = [without_labels(z) for z in tagged if z.count("[room]") <= MOST_ROOMS_OF_A_SMALL_ZONE]
    labelled = [measure(zone, asciimap.draft(asciimap.loads(zone), style="plan")) for zone in zones]
    unlabelled = [
        measure(z, asciimap.draft(asciimap.loads(z), rooms="room", style="plan")) for z in small
    ]
    yield _share(
        f"Compass links that leave by their side, in {len(zones)} zones",
        sum(found.compass_links_drawn for found in labelled),
        sum(found.compass_links for found in labelled),
        0.965,
    )
    yield _share(
        f"Linked pairs that are joined, in {len(small)} small zones with no labels",
        sum(found.pairs_joined for found in unlabelled),
        sum(found.pairs for found in unlabelled),
        0.9,
    )
    for name, style in (("in the style chosen", None), ("as lands", "land")):
        drafts = [asciimap.draft(asciimap.loads(zone), style=style) for zone in zones]
        lying = [each for pair in zip(zones, drafts, strict=True) for each in lying_as_said(*pair)]
        yield _share(
            f"Rooms that lie the way their links say, {name}", sum(lying), len(lying), 0.98
        )
        tagged = sum(count_tags(twee) > 0 for twee in drafts)
        yield Figure(f"Zones with a lettered tag, {name}", str(tagged), "1", tagged <= 1)
    for name, field in (("Ways that a zone lacks", "invented"), ("Links left off", "dropped")):
        count = sum(len(getattr(found, field)) for found in labelled + unlabelled)
        yield Figure(name, str(count), "0", count == 0)


def _share(name, part, whole, least):
    return Figure(name, f"{part / whole:.1%} of {whole:,}", f"{least:.1%}", part >= least * whole)


def _cpu_seconds(argv):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(argv, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _hub(size):
    return story_of([link for n in range(size) for link in both_ways("Hall", "Go", f"Room {n}")])


def _dense(links):
    rooms = [f"Room {n}" for n in range(round(links**0.5))]
    return story_of([(one, "Go", other) for one in rooms for other in rooms if one != other])


def growth(folder):
    path, output = folder / "shape.twee", folder / "shape-map.twee"

    def drafting(story):
        path.write_text(story)
        return process(command("draft", path, "--all", "-o", output, "--force"), repeats=1)

    def updating(story):
        path.write_text(story)
        output.write_text(asciimap.draft(asciimap.loads(story_of(links_of(story)[:10])), all=True))
        return process(command("draft", path, "--all", "-o", output, "--update"), repeats=1)

    yield Growth("draft, a hub", "2,000 rooms", drafting(_hub(200)), drafting(_hub(2000)))
    dense = drafting(_dense(4000)), drafting(_dense(40_000))
    yield Growth("draft, every room linked to every other", "40,000 links", *dense)
    for shape, story in (("a world", world_of), ("a hub", _hub)):
        yield Growth("draft --update", shape, updating(story(200)), updating(story(2000)))
