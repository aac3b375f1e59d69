"""Dropping an image on the editor, and tracing rooms over it."""

import base64
import io
import time
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.editor.client import Client
from tests.render.test_svg import pixels
from tests.site.stories import FIRST, SECOND
from tests.site.test_session import Page
from tests.support import write
from tests.twine.test_author_image import (
    GREEN,
    ISLE,
    embedded,
    image_bytes,
    is_tinged,
    isle,
    photograph,
)

pytestmark = pytest.mark.usefixtures("run")

DROP = """([name, type, base64]) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name, { type }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def dropped(name="my isle.png", data=None):
    data = base64.b64encode(data or image_bytes()).decode()
    return {"name": name, "data": data, "width": 720, "height": 160}


def size(state):
    return state["map"]["width"], state["map"]["height"]


def test_a_first_image_begins_a_floor_of_its_shape():
    client = Client(".")
    state = client.ask("add_picture", **dropped())["state"]
    assert (state["floors"], size(state)) == (["My isle"], (24, 5))
    assert state["findings"] == []
    assert embedded(client.ask("read_picture")["url"]) == [image_bytes()]
    state = client.edit("draw_room", box=[22, -1, 4, 3], name="Quay")
    assert size(state) == (24, 5)
    assert state["map"]["text"].startswith(f"{'.' * 22}QQ\n{'.' * 22}QQ\n{'.' * 24}\n")
    assert "base64" not in state["map"]["svg"]
    assert (
        "off the picture"
        in client.attempt("move", cells=[[22, 0], [23, 0]], dx=1, dy=0)["error"]["message"]
    )


def test_no_file_is_overwritten_and_undo_brings_the_old_image_back():
    client = Client(isle())
    before = client.state["map"]["image"]
    state = client.ask("add_picture", **dropped("../isle.png", image_bytes("JPEG")))["state"]
    assert (
        state["map"]["text"].strip() == ISLE.partition("\n")[2].replace("isle.", "isle-2.").strip()
    )
    assert Path("src/isle.png").read_bytes() == image_bytes()
    assert client.ask("undo")["state"]["map"]["image"] == before
    client.ask("add_picture", **dropped("isle.png"))
    assert sorted(path.name for path in Path().rglob("*.png")) == ["isle-2.png", "isle.png"]


def test_what_is_no_image_changes_nothing():
    client = Client(write("map.twee", ""))
    assert client.ask("add_picture", **dropped(data=b"GIF89a"))["error"]["rule"] == "bad-picture"
    assert (client.ask("open")["state"]["floors"], list(Path().glob("*.png"))) == ([], [])


def test_an_image_that_changes_on_disk_is_taken_in():
    client = Client(isle())
    before = client.state["map"]["image"]
    assert client.poll() is None
    Path("src/isle.png").write_bytes(image_bytes("WEBP"))
    assert client.poll()["map"]["image"] not in (before, None)
    Path("src/isle.png").unlink()
    assert "missing-picture" in [finding["rule"] for finding in client.poll()["findings"]]


def test_the_page_stores_an_image_through_a_later_drop_and_builds_it_in(tmp_path):
    page = Page(tmp_path / "one")
    page.drop({"story.twee": FIRST})
    version = page.ask("read_story", knownVersion=None)["version"]
    assert "Drag each room" in page.editor("add_picture", **dropped())["notice"]
    assert list(page.ask("read_story", knownVersion=version)["story"]["pictures"]) == [
        "my isle.png"
    ]
    page.drop({"story.twee": SECOND})
    after_reload = Page(tmp_path / "two")
    after_reload.open(page.story)
    assert embedded(after_reload.build()["text"]) == [image_bytes()]


def test_dropping_and_tracing_in_a_browser(edit, tmp_path):
    editor = edit({})
    editor.page.evaluate(DROP, ["isle.jpg", "image/jpeg", base64.b64encode(photograph()).decode()])
    expect(editor.page.locator(".author-image image")).to_have_attribute("height", "24")
    editor.drag((1, 2), (3, 4))
    editor.name("Quay")
    assert ".AAA.\n" * 3 in editor.saved()
    kept = Image.open(io.BytesIO((tmp_path / "isle.jpg").read_bytes()))
    assert (kept.size, dict(kept.getexif())) == ((160, 720), {})

    editor.button("Preview")  # Its frame is sandboxed, as is that in which the page plays.
    deadline = time.monotonic() + 20
    while not is_tinged(pixels(editor.dialog.screenshot()), GREEN):
        assert time.monotonic() < deadline, "The preview does not show the image"
