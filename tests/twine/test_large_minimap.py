"""A large map in a passage is handed on to the next passage, less what is out of its frame."""

from playwright.sync_api import expect

from tests.benchmarks.minimap import COLUMNS, ROWS, world
from tests.twine.living import SUGARCUBE, play

ELEMENT = '<ascii-map fog="off"></ascii-map>'

# The rooms at points all over the frame, once the picture has stopped sliding.
ROOMS_IN_FRAME = """async (frame) => {
    await Promise.all(frame.getAnimations({ subtree: true }).map(({ finished }) => finished));
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    const rooms = [];
    for (let y = top + 4; y < bottom; y += 22)
        for (let x = left + 4; x < right; x += 45) {
            const stack = frame.getRootNode().elementsFromPoint(x, y);
            rooms.push(stack.some((element) => element.matches(".room .floor")));
        }
    return rooms;
}"""


def test_the_frame_is_full_wherever_the_player_goes(browser, run):
    passages = "".join(f":: R{n}\n{ELEMENT}\n" for n in range(COLUMNS * ROWS))
    passages = passages.replace(f":: R290\n{ELEMENT}", f":: R290\n{ELEMENT}{ELEMENT}")
    with play(browser, SUGARCUBE, world(), passages, dock=None) as player:
        minimaps = player.page.locator("ascii-map")
        for name, count in (("R135", 1), ("R136", 1), ("R365", 1), ("R290", 2), ("R135", 1)):
            player.page.evaluate("(name) => SugarCube.Engine.play(name)", name)
            expect(minimaps.locator(".caption")).to_have_text([name] * count)
            for minimap in minimaps.all():
                expect(minimap.locator(".here")).to_have_attribute("data-room", name)
                assert all(minimap.locator(".frame").evaluate(ROOMS_IN_FRAME))
        assert minimaps.locator("[data-room]").count() < COLUMNS * ROWS * 0.7
