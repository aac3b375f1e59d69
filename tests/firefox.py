"""An installed Firefox, driven through its own WebDriver BiDi.

Playwright needs a Firefox of its own making, so the few calls that the tests use are here,
under Playwright's names.
"""

import json
import subprocess
import time
from contextlib import contextmanager
from copy import copy
from itertools import count

from websockets.sync.client import connect

from tests.support import program

PATIENCE = 60
"""In seconds."""

PREFERENCES = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}
KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "End": "\ue010",
    "Delete": "\ue017",
    "Space": " ",
    "Escape": "\ue00c",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


@contextmanager
def launch(profile):
    """Headless, and unable to look up any host."""
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--no-remote"]
    command += ["--profile", profile, "--remote-debugging-port", "0"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        with connect(_address(profile), proxy=None, max_size=None, ping_interval=None) as socket:
            yield Session(socket)
    finally:
        process.terminate()
        process.wait()


def _address(profile):
    """Firefox writes it in the profile once it listens."""
    path, deadline = profile / "WebDriverBiDiServer.json", time.monotonic() + PATIENCE
    while not (path.exists() and path.read_text().rstrip().endswith("}")):
        assert time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return "ws://{ws_host}:{ws_port}/session".format(**json.loads(path.read_text()))


class Session:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.send("session.new", capabilities={})

    def send(self, method, **params):
        """No events are subscribed to, so the next message is the reply."""
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def new_page(self):
        return FirefoxPage(self)


class FirefoxPage:
    """It has storage of its own, and is its own mouse and keyboard."""

    def __init__(self, session):
        self._send = session.send
        self._user = self._send("browser.createUserContext")["userContext"]
        created = self._send("browsingContext.create", type="tab", userContext=self._user)
        self._context = created["context"]
        self.mouse = self.keyboard = self

    def close(self):
        self._send("browser.removeUserContext", userContext=self._user)

    def other_tabs(self):
        """Those with the same storage, such as one that this page has opened."""
        tabs = self._send("browsingContext.getTree", maxDepth=0)["contexts"]
        own = [tab["context"] for tab in tabs if tab["userContext"] == self._user]
        return [self._in_context(each) for each in own if each != self._context]

    def frames(self):
        (tab,) = self._send("browsingContext.getTree", root=self._context)["contexts"]
        return [self._in_context(frame["context"]) for frame in tab["children"]]

    def _in_context(self, context):
        page = copy(self)
        page._context, page.mouse, page.keyboard = context, page, page
        return page

    def save_downloads_in(self, folder):
        behavior = {"type": "allowed", "destinationFolder": str(folder)}
        self._send(
            "browser.setDownloadBehavior", downloadBehavior=behavior, userContexts=[self._user]
        )

    def add_init_script(self, script):
        function = f"() => {{ {script} }}"
        self._send(
            "script.addPreloadScript", functionDeclaration=function, contexts=[self._context]
        )

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._context, wait="complete")

    def set_viewport_size(self, size):
        self._send("browsingContext.setViewport", context=self._context, viewport=size)

    def evaluate(self, function, argument=None):
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        target = {"context": self._context}
        reply = self._send("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def move(self, x, y):
        self._position = {"x": round(x), "y": round(y)}
        self._perform("pointer", {"type": "pointerMove", **self._position})

    def down(self):
        self._perform("pointer", {"type": "pointerDown", "button": 0})

    def up(self):
        self._perform("pointer", {"type": "pointerUp", "button": 0})

    def click(self, x, y):
        self.move(x, y)
        self.down()
        self.up()

    def wheel(self, right, down):
        self._perform(
            "wheel", {"type": "scroll", "deltaX": right, "deltaY": down, **self._position}
        )

    def press(self, chord):
        keys = [KEYS.get(name, name) for name in chord.split("+")]
        presses = [{"type": "keyDown", "value": key} for key in keys]
        self._perform("key", *presses, *({"type": "keyUp", "value": key} for key in keys[::-1]))

    def _perform(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self._context, actions=[source])
