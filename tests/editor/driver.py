"""Runs `asciimap edit`, and uses its page as an author would."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.player import rest_fingers

TO_SCREEN = """(overlay, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(overlay.getScreenCTM());
    return [point.x, point.y].map((pixels) => Math.round(pixels * 10) / 10);
}"""


class Driver:
    """Cells are given as `(x, y)`, which means their middle. Fractions move away from that."""

    def __init__(self, browser, folder, paths, **context_options):
        self.folder = folder
        self.paths = paths
        self.faults = []
        self.port = 0
        options = {"viewport": {"width": 1280, "height": 800}, **context_options}
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(15_000)
        self.open_tab()
        self.start()

    def open_tab(self):
        """It is blank until `start`."""
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("request", self._note_request)
        self.switch_to(page)

    def switch_to(self, page):
        self.page = page
        self.details = self.page.get_by_role("region", name="Details")
        self.text = self.page.get_by_label("The map's text")
        self.dialog = self.page.get_by_role("dialog")

    def start(self):
        """A second start has the first one's port, as the command's own choice of port does."""
        command = [sys.executable, "-m", "asciimap", "edit", *self.paths, "--no-browser"]
        self.server = subprocess.Popen(
            [*command, "--port", str(self.port)], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        self.address = self.server.stdout.readline().strip()
        self.port = int(self.address.split(":")[2].split("/")[0])
        self.page.goto(self.address)
        self.settle()

    def stop(self):
        self.server.kill()
        self.server.communicate()

    def close(self):
        self.context.close()
        if self.server.poll() is None:
            self.stop()

    def _note_request(self, request):
        if not request.url.startswith((f"http://127.0.0.1:{self.port}/", "data:", "blob:")):
            self.faults.append(f"The page asked for {request.url}")

    def settle(self):
        """Wait until the page has had all its replies."""
        self.page.wait_for_function("() => document.querySelector('main')?.ariaBusy === 'false'")

    def point(self, cell):
        return self.page.locator(".overlay").evaluate(TO_SCREEN, [cell[0] + 0.5, cell[1] + 0.5])

    def tool(self, name):
        self.page.get_by_role("radio", name=name).check()

    def drag(self, *cells):
        """With one cell, it is a click."""
        first, *rest = map(self.point, cells)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()
        self.settle()

    click = drag

    def touch(self, *fingers):
        """Each finger is the list of cells that it passes. All have the same number."""
        device = self.context.new_cdp_session(self.page)
        tracks = [[self.point(cell) for cell in finger] for finger in fingers]
        for step, points in enumerate(zip(*tracks, strict=True)):
            touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
            event = {"type": "touchMove" if step else "touchStart", "touchPoints": touches}
            device.send("Input.dispatchTouchEvent", event)
        rest_fingers(self.page)
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()

    def press(self, keys):
        """The keys are parted by spaces."""
        for key in keys.split():
            self.page.keyboard.press(key)
            self.settle()

    def name(self, text):
        """Type over the name that has just been given the focus."""
        expect(self.details.locator("input").first).to_be_focused()
        self.page.keyboard.insert_text(text)
        self.press("Enter")

    def field(self, label):
        return self.details.get_by_label(label, exact=True)

    def fill(self, label, text):
        self.settle()  # A reply that came between selecting and typing would undo the selecting.
        self.field(label).fill(text)
        self.press("Enter")

    def button(self, name):
        is_in_dialog = self.dialog.count() > 0
        scope = self.dialog if is_in_dialog else self.page
        scope.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def choose(self, name):
        """Press a button that closes the dialog."""
        self.dialog.get_by_role("button", name=name, exact=True).click()
        expect(self.page.locator("dialog")).to_have_count(0)
        self.settle()

    def saved(self, name="map.twee"):
        """Save, and give what the file then holds, with its own line ends."""
        self.press("Control+s")
        return (self.folder / name).read_bytes().decode()
