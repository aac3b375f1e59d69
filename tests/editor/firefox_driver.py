"""The editor's driver for Firefox, which has none of Playwright's locators."""

import time

from tests.editor.driver import TO_SCREEN, Driver
from tests.firefox import PATIENCE

_MIDDLE_OF = """([selector, name]) => {
    const scope = document.querySelector("dialog") ?? document;
    const nameOf = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent.trim();
    const found = [...scope.querySelectorAll(selector)].find(
        (each) => each.checkVisibility() && nameOf(each) === name,
    );
    found?.scrollIntoView({ block: "nearest" });
    const box = found?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class FirefoxDriver(Driver):
    def __init__(self, firefox, folder, paths):
        self.folder, self.paths, self.port = folder, paths, 0
        self.page = self.context = firefox.new_page()
        self.page.add_init_script(
            "window.errors = [];"
            "addEventListener('error', (event) => errors.push(event.message));"
            "addEventListener('unhandledrejection', (event) => errors.push(`${event.reason}`));"
        )
        self.page.set_viewport_size({"width": 1280, "height": 800})
        self.start()

    def wait_for(self, function, argument=None):
        deadline = time.monotonic() + PATIENCE
        while not (result := self.page.evaluate(function, argument)):
            assert time.monotonic() < deadline, (function, argument)
            time.sleep(0.03)
        return result

    def shows(self, selector):
        return self.wait_for("(s) => document.querySelector(s)?.checkVisibility()", selector)

    def settle(self):
        self.shows("main[aria-busy=false]")

    def point(self, cell):
        to_screen = f"(point) => ({TO_SCREEN})(document.querySelector('.overlay'), point)"
        return self.page.evaluate(to_screen, [cell[0] + 0.5, cell[1] + 0.5])

    def click_on(self, selector, name):
        self.page.mouse.click(*self.wait_for(_MIDDLE_OF, [selector, name]))
        self.settle()

    def tool(self, name):
        self.click_on("[type=radio]", name)

    def button(self, name):
        self.click_on("button", name)

    def choose(self, name):
        self.shows("dialog")
        self.button(name)
        self.wait_for("() => !document.querySelector('dialog')")
        self.settle()

    def type(self, text):
        for character in text:
            self.page.keyboard.press(character)

    def name(self, text):
        self.shows(".details input:focus")
        self.type(text)
        self.press("Enter")

    def fill(self, label, text):
        self.click_on(".details input", label)
        self.press("Control+a")
        self.name(text)

    def source(self):
        return self.page.evaluate("() => document.querySelector('textarea').value")
