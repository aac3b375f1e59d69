"""The built page, served from a sub-path, and an author who visits it."""

import base64
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

SUB_PATH = "/somebody/maps/"
TIME_TO_START = 90_000
"""In milliseconds. It is long, so that a busy machine fails no test."""

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) {
        const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.body.dispatchEvent(event);
}"""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        is_inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if is_inside else "/none")

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    """Yields the page's address, and a function that stops the server early."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def stop():
        server.shutdown()
        server.server_close()

    try:
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}", stop
    finally:
        stop()


class Visitor:
    def __init__(self, browser, address, **options):
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(30_000)
        self.requests = []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(address)

    @property
    def floors(self):
        return self.page.locator(".floor-tabs button")

    @property
    def map_text(self):
        return self.page.get_by_label("The map's text")

    def reload(self):
        self.press("Files")  # It opens once every edit is stored.
        expect(self.page.locator("dialog")).to_be_visible(timeout=TIME_TO_START)
        self.page.reload()

    def drop(self, *paths):
        files = [(Path(p).name, base64.b64encode(Path(p).read_bytes()).decode()) for p in paths]
        self.page.evaluate(DROP, files)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sees_room(self, name):
        room = self.page.locator("#editor").locator(f'svg :text("{name}")').first
        expect(room).to_be_attached(timeout=TIME_TO_START)

    def is_told(self, text):
        message = self.page.locator("#message, #editor .toast").filter(has_text=text)
        expect(message).to_be_visible(timeout=TIME_TO_START)

    def download(self, label):
        """From the open dialog."""
        with self.page.expect_download() as started:
            self.press(label)
        path = Path("downloads", started.value.suggested_filename)
        started.value.save_as(path)
        return path

    def close_dialog(self):
        if self.page.locator("dialog").count():
            self.press("Close")
        expect(self.page.locator("dialog")).to_have_count(0)
