"""Other people's files."""

import re

import asciimap


def test_stories_without_maps_come_back_byte_for_byte(run, corpus):
    stories = [*corpus.glob("twee/cookbook/*.txt"), *corpus.glob("twee/extwee/*.twee")]
    assert len(stories) > 100
    for story in stories:
        result = run("derive", story)
        assert (result.exit_code, result.stdout_bytes) == (0, story.read_bytes()), story
        findings = [finding.rule for finding in asciimap.check(asciimap.load(story))]
        has_orphan = story.name == "Twee-TweeParser-missing.twee"
        assert findings == ["orphan-passage"] * has_orphan, story


def test_explorers_story(run, corpus):
    story = corpus / "twee/explorer/basic.twee"
    before, after = story.read_text().splitlines(), run("derive", story).stdout.splitlines()
    changed = [new for old, new in zip(before, after, strict=True) if old != new]
    assert len(changed) == 13
    assert changed[1] == "xxxxxxx98aa26xxxxxxx"
    svg = run("render", story, "--svg", "--highlight", "8,7").stdout
    assert {"#197ce3", "#e38019", "#333333"} <= set(re.findall("#[0-9a-f]{6}", svg))
    assert run("check", "--strict", story).exit_code == 0


def test_mazes_survive_a_round_trip_through_hex(run, corpus):
    mazes = list(corpus.glob("mazes/drawn/*.maze"))
    assert len(mazes) == 5
    for maze in mazes:
        grid = run("convert", maze, "--to", "hex")
        assert grid.stderr.count("warning") == ("." in maze.read_text())
        back = run("convert", "--to", "maze", stdin=grid.stdout)
        assert (back.stdout, back.stderr) == (re.sub("[SG.]", " ", maze.read_text()), "")


def test_a_maze_ing(run, corpus):
    path = corpus / "mazes/a-maze-ing/output_maze.txt"
    grid, rest = path.read_text().split("\n\n")
    entry, exit, recorded = rest.split()
    assert len(asciimap.route(asciimap.load(path), entry, exit)) == len(recorded)
    hexed = run("convert", path, "--to", "hex").stdout
    drawn = run("convert", "--to", "maze", stdin=hexed).stdout
    assert run("convert", "--to", "hex", stdin=drawn).stdout == hexed
    (finding,) = asciimap.check(asciimap.loads(grid))
    assert "--bits lbrt" in finding.remedy


def test_movingai(corpus):
    path = corpus / "movingai/maze512-32-9.map"
    rows = asciimap.load(path).map().rows()
    typed = path.read_text().splitlines()[4:]
    assert [re.sub("[^x]", ".", row).replace("x", "@") for row in rows] == typed
