"""The goals for building a story, and how the jobs on a story and its styles grow."""

from PIL import Image

from asciimap._twine.build import Builder
from asciimap._twine.minimap import MinimapOptions
from tests.benchmarks import inputs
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

PAGE_MEGABYTES = (100, 530)
MOST_TIMES_ITS_SIZE = 4


def goals(folder):
    yield from builds(folder)
    yield from illustrated_pages(folder)


def builds(folder, repeats=41):
    story = write(folder / "story.twee", inputs.story(5000, maps=20, rooms=25, words=160))
    built = folder / "built.twee"
    build_it = asciimap("build", story, "-o", built)
    compile_it = extwee_command(built, "sugarcube-2.31.1", folder / "story.html")
    ours, peer = side_by_side(build_it, compile_it, repeats)
    note = f"{story.stat().st_size / 1e6:.1f} MB"
    yield Goal("build, 5,000 passages and 20 maps", ours, "Extwee compiling it", peer, 1.3, note)
    yield rebuild(story, built, repeats // 3)

    station = "".join(path.read_text("utf-8") for path in sorted(SAMPLES.glob("station/*.twee")))
    scenes = inputs.story(5000, maps=0, rooms=1, words=160).partition(":: S0\n")[2]
    write(story, f"{station}\n:: S0\n{scenes.replace('R0.0', 'Airlock')}")
    ours, peer = side_by_side(build_it, compile_it, repeats)
    yield Goal("build, 5,000 passages and the station", ours, "Extwee compiling it", peer, 1)


def rebuild(story, built, repeats):
    """What `--watch` does after a save. The passage gains a line, so half the maps move."""
    builder = Builder(target=built, options=MinimapOptions())
    builder.build([story])

    def save_and_build():
        write(story, story.read_text("utf-8").replace(":: R10.0\n", ":: R10.0\nMore.\n"))
        return Cost(seconds_of(lambda: builder.build([story])), megabytes=0)

    def build():
        return process(asciimap("build", story, "-o", built), repeats=1)

    ours, peer = median_turn(save_and_build, build, repeats)
    return Goal("A rebuild under --watch, after one passage changes", ours, "build", peer, 0.25)


def illustrated_pages(folder):
    """The goal is for memory. The second build has to look into the first one's output."""
    for megabytes in PAGE_MEGABYTES:
        page = write(folder / "illustrated.html", inputs.illustrated_page(megabytes))
        build_it = asciimap("build", page, "-o", folder / "played.html", "--dock")
        costs = [process([*build_it, dock], repeats=1) for dock in ("top-left", "top-right")]
        ours = max(costs, key=lambda cost: cost.megabytes)
        size = Cost(0, page.stat().st_size / 1e6)
        name = f"build, a {megabytes} MB page of images"
        yield Goal(name, ours, "its size", size, MOST_TIMES_ITS_SIZE, compares="megabytes")


def growth(folder):
    def pair(job, shape, texts, command, *after):
        costs = []
        for text in texts:
            path = write(folder / "grown.twee", text)
            costs.append(process(asciimap(command, path, *after), folder, repeats=1))
        return Growth(job, shape, *costs)

    scenes = [inputs.story(count, maps=2, rooms=25, words=20) for count in (5000, 50_000)]
    rooms = [
        inputs.story(count, maps=1, rooms=count).replace(f"R0.{count - 1}", "Goal")
        for count in (200, 2000)
    ]
    yield pair("links", "passages", scenes, "links")
    yield pair("solve", "passages", scenes, "solve", "--to", "R0.24")
    yield pair("solve", "rooms", rooms, "solve", "--to", "Goal")

    Image.effect_noise((1000, 1000), 64).save(folder / "island.png")
    styles = {"land": "style land", "chart": "style chart", "picture": 'picture "island.png"'}
    for style, entry in styles.items():
        texts = [inputs.places(count, entry) for count in (200, 2000)]
        yield pair(f"render --svg, {style}", "rooms", texts, "render", "--svg")
        yield pair(f"build, {style}", "rooms", texts, "build", "-o", "grown-built.twee")
