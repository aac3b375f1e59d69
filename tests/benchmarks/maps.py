"""The goals for maps and stories, and how each command grows with its input."""

import sys

from asciimap._twine.build import Builder
from asciimap._twine.minimap import MinimapOptions
from tests.benchmarks import inputs, per_cell
from tests.benchmarks.measure import (
    Cost,
    Goal,
    Growth,
    asciimap,
    median_turn,
    process,
    seconds_of,
    side_by_side,
)
from tests.player import extwee_command
from tests.support import SAMPLES, write


def goals(folder):
    imports = [sys.executable, "-c", "import lark, numpy"]
    ours, peer = side_by_side(asciimap("derive", SAMPLES / "cave.txt"), imports, repeats=15)
    yield Goal("derive, small map", ours, "importing lark and numpy", peer, 1.3)

    large = write(folder / "large.txt", inputs.cave(4096))
    ours, peer = (
        process(asciimap("derive", large)),
        process([sys.executable, per_cell.__file__, large], repeats=1),
    )
    yield Goal("derive, 4096²", ours, "a per-cell Python script", peer, 0.1, megabytes_at_most=400)

    maze = write(folder / "maze.txt", inputs.maze(1024))
    for goal, name, *args in ([5, "check"], [2.5, "route", "0,0", "1023,1023"]):
        ours, peer = side_by_side(asciimap(name, maze, *args), asciimap("derive", maze), repeats=9)
        yield Goal(f"{name}, 1024² maze", ours, "derive", peer, goal)

    story = write(folder / "story.twee", inputs.story(5000, maps=20, rooms=25, words=160))
    built = folder / "built.twee"
    compile_it = extwee_command(built, "sugarcube-2.31.1", folder / "story.html")
    ours, peer = side_by_side(asciimap("build", story, "-o", built), compile_it, repeats=41)
    note = f"{story.stat().st_size / 1e6:.1f} MB"
    yield Goal("build, 5,000 passages and 20 maps", ours, "Extwee compiling it", peer, 1, note)
    yield rebuild(story, built)

    station = "".join(path.read_text("utf-8") for path in sorted(SAMPLES.glob("station/*.twee")))
    scenes = inputs.story(5000, maps=0, rooms=1, words=160).partition(":: S0\n")[2]
    write(story, f"{station}\n:: S0\n{scenes.replace('R0.0', 'Airlock')}")
    ours, peer = side_by_side(asciimap("build", story, "-o", built), compile_it, repeats=41)
    yield Goal("build, 5,000 passages and the station", ours, "Extwee compiling it", peer, 0.7)


def rebuild(story, built):
    """What `--watch` does after a save. The passage gains a line, so half the maps move."""
    builder = Builder(target=built, options=MinimapOptions())
    builder.build([story])

    def save_and_build():
        write(story, story.read_text("utf-8").replace(":: R10.0\n", ":: R10.0\nMore.\n"))
        return Cost(seconds_of(lambda: builder.build([story])), megabytes=0)

    def build():
        return process(asciimap("build", story, "-o", built), repeats=1)

    ours, peer = median_turn(save_and_build, build, repeats=15)
    return Goal("A rebuild under --watch, after one passage changes", ours, "build", peer, 0.25)


def growth(folder):
    def pair(name, small, large, jobs):
        """`jobs` maps each job, as the table names it, to its other arguments."""
        paths = write(folder / "small.twee", small), write(folder / "large.twee", large)
        for job, args in jobs.items():
            costs = (process(asciimap(*job.split(), path, *args), folder, 2) for path in paths)
            yield Growth(job, name, *costs)

    shared = {"derive": [], "check": [], "convert --to json": [], "build": ["-o", "b.twee"]}
    jobs = shared | {
        "render": [],
        "render --svg": [],
        "convert --to maze": [],
        "route": ["0,0", "G"],
    }
    for shape in (inputs.checkerboard, inputs.spiral, inputs.long_row):
        # 100,000 cells and a million. G is at the far end of each.
        small, large = (f":: M [map]\n{inputs.text(shape(side))}" for side in (317, 1001))
        legend = 'legend:\nmark {0} G "Goal"\n'
        ends = ("100488,0", "1002000,0") if shape is inputs.long_row else ("156,156", "498,498")
        texts = (text + legend.format(end) for text, end in zip((small, large), ends, strict=True))
        yield from pair(shape.__name__.replace("_", " "), *texts, jobs)

    one_map = {
        "render": ["--map", "M0"],
        "render --svg": ["--map", "M0"],
        "route": ["R0.0", "R0.24"],
    }
    scaffold = {"scaffold": []}
    stories = (inputs.story(count, maps=2, rooms=25, words=20) for count in (5000, 50_000))
    yield from pair("passages", *stories, shared | scaffold | one_map)
    stories = [inputs.story(count, maps=1, rooms=count) for count in (200, 2000)]
    yield from pair("rooms", *stories, shared | one_map)
    yield from pair("rooms", *(s[s.index(":: M0") :] for s in stories), scaffold)
