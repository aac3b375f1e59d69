"""A large PNG is put together from stamps or bands, and must look as its SVG does."""

import numpy as np
import pytest
from resvg_py import svg_to_bytes

import asciimap
from asciimap import View
from asciimap._render import pictures, png, stamps
from tests.benchmarks.inputs import cave
from tests.render.test_svg import pixels
from tests.support import SAMPLES

CAVE = f':: Cave [map]\n{cave(20)}legend:\nmark 0,0 G "Goal"\n'


@pytest.fixture(autouse=True)
def every_picture_is_large(monkeypatch):
    monkeypatch.setattr(stamps, "_FEWEST_CELLS", 0)
    monkeypatch.setattr(stamps, "_FEWEST_USES", 0)
    monkeypatch.setattr(png, "_BAND_PIXELS", 150_000)


def share_unlike_the_svg(world, view, scale):
    whole = pixels(svg_to_bytes(svg_string=asciimap.render_svg(world, view), zoom=scale))
    ours = pixels(asciimap.render_png(world, view, scale=scale))
    assert ours.shape == whole.shape
    return np.mean(abs(ours - whole).max(axis=2) > 48)


@pytest.mark.parametrize(
    ("view", "scale"),
    [
        (View(), 2),
        (View(theme="light", highlight=(0, 0)), 1),
        (View(crop=(3, 5, 12, 9), grid=True), 3),
        (View(block_width=8, block_height=8), 2),
        (View(block_width=20, block_height=45), 1),
    ],
)
def test_a_cave_looks_as_its_svg_does(view, scale):
    assert share_unlike_the_svg(asciimap.loads(CAVE), view, scale) < 0.0002


@pytest.mark.parametrize("sample", ["keep.twee", "saltmarsh"])
def test_doors_names_and_images_survive(sample):
    world = asciimap.load(SAMPLES / sample)
    assert share_unlike_the_svg(world, View(map=world.maps[0].name, spoilers=True), 2) < 0.0002


@pytest.mark.parametrize("theme", ["parchment", "blueprint"])
def test_textures_differ_only_in_the_void(theme):
    world, view = asciimap.loads("000\n000"), View(theme=theme)
    svg = asciimap.render_svg(world, view)
    whole = pixels(svg_to_bytes(svg_string=svg))
    ours = pixels(asciimap.render_png(world, view, scale=1))
    margin = (whole.shape[0] - 50) // 2
    floor = np.s_[margin:-margin, margin:-margin]
    assert abs(ours - whole)[floor].max() < 48
    band = ours[margin - 4 : margin - 2, margin:-margin]
    assert np.ptp(band, axis=1).max() > 48, "The band along the wall is hatched."
    is_border = abs(whole - whole[3, 3]).max(axis=2) > 100
    is_border[11:-11, 11:-11] = False
    assert is_border.any()
    assert abs(ours - whole)[is_border].max() < 48


def test_progress_counts_the_bands():
    steps = []
    pictures.to_png(asciimap.loads(CAVE), View(), 2, lambda *step: steps.append(step))
    assert len(steps) > 1
    assert steps == [(done + 1, len(steps)) for done in range(len(steps))]
