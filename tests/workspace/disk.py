"""Ways to look at a folder, and to edit files as their owners would."""

import io
from pathlib import Path

from PIL import Image, PngImagePlugin

STORY = ":: Start\nMonths of work in a café.\n\n:: End\nThe end.\n"
LEGEND = 'HH\nLEGEND:\nRoom H "Hall"\n'
PAGE = (
    '<tw-storydata name="Mine"><tw-passagedata name="Start">Work.</tw-passagedata></tw-storydata>'
)
# What a file holds, and the words in which a refusal says so.
WORK = {
    "story": (STORY.encode(), "story"),
    "story with a BOM and CRLF": (STORY.replace("\n", "\r\n").encode("utf-8-sig"), "story"),
    "story in UTF-16": (STORY.encode("utf-16"), "story"),
    "story in UTF-16 with no BOM": (STORY.encode("utf-16-be"), "story"),
    "story in cp1252": (STORY.encode("cp1252"), "story"),
    "story with a zero byte": (f"{STORY}\0".encode(), "story"),
    "published story": (PAGE.encode(), "story"),
    "archive of stories": ((PAGE + PAGE).encode(), "story"),
    "legend": (LEGEND.encode(), "legend"),
    "legend in UTF-16": (LEGEND.encode("utf-16"), "legend"),
    "legend with a mistake": (b"HH\nlegend:\nrom H Hall\n", "legend"),
}


def snapshot():
    """The contents of every file below the current folder, and None for each folder."""
    return {
        path.as_posix(): path.read_bytes() if path.is_file() else None for path in Path().rglob("*")
    }


def backups():
    return {name: data for name, data in snapshot().items() if name.endswith(".bak")}


def assert_refused(run, command, *words):
    """The command exits 2, says these words, and changes nothing."""
    before = snapshot()
    result = run(*command.split())
    assert result.exit_code == 2, result.stderr
    assert [word for word in words if word not in result.stderr] == [], result.stderr
    assert snapshot() == before


def succeed(run, command):
    """Run a command that must work, and return its messages."""
    result = run(*command.split())
    assert result.exit_code == 0, result.stderr
    return result.stderr


def replace_text(path, old, new):
    path = Path(path)
    data = path.read_bytes()
    assert old.encode() in data
    path.write_bytes(data.replace(old.encode(), new.encode()))


def touch_up(path, *, keep_comment=False):
    """Paint one pixel. A DMI keeps its description, and some programs keep a comment too."""
    with Image.open(path) as image:
        texts = image.text
        painted = image.convert("RGBA")
    painted.putpixel((0, 0), (1, 2, 3, 255))
    info = PngImagePlugin.PngInfo()
    for key, text in texts.items():
        if keep_comment or key == "Description":
            info.add_text(key, text)
    file = io.BytesIO()
    painted.save(file, "PNG", pnginfo=info)
    Path(path).write_bytes(file.getvalue())
