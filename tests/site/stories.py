"""A small story with no map, in two versions."""

import json
from html import escape
from pathlib import Path

from asciimap._syntax.twee import parse_twee

FIRST = """\
:: StoryTitle
Keep <&>

:: StoryData
{"ifid": "D674C58C-DEFA-4F70-B7A2-27742230C0FC", "start": "Hall",
 "format": "SugarCube", "format-version": "2.31.1"}

:: Hall
A hall.
[[Go north->Gallery]] [[Go east->Kitchen]]

:: Gallery
Portraits.
[[Go south->Hall]]

:: Kitchen
Pots.
[[Go west->Hall]]
"""

SECOND = (
    FIRST.replace("Pots.", "Pots.\n[[Go east->Pantry]]")
    + "\n:: Pantry\nJars.\n[[Go west->Kitchen]]\n"
)

MAP = """\
:: Keep [map]
GGGG....
GGGG....
HHHHKKKK
HHHHKKKK
legend:
room H "Hall"
room G "Gallery"
room K "Kitchen"
door H G
door H K
"""

STORED_BY_06E298A = json.loads(
    (Path(__file__).parents[1] / "released/06e298a/page-storage.json").read_text()
)
"""The rows of IndexedDB, as the page of that commit left them. Never regenerate the file."""


def published(twee):
    """As Twine publishes it, with a stand-in for a format whose script follows the story."""
    passages = parse_twee(twee, "story.twee")
    settings = {passage.name: passage.body.strip() for passage in passages}
    data = json.loads(settings["StoryData"])
    elements = "".join(
        f'<tw-passagedata pid="{pid}" name="{escape(p.name)}" tags="{" ".join(p.tags)}">'
        f"{escape(p.body.strip())}</tw-passagedata>"
        for pid, p in enumerate((p for p in passages if not p.name.startswith("Story")), 1)
    )
    return (
        f'<!DOCTYPE html>\n<html><body><tw-storydata name="{escape(settings["StoryTitle"])}" '
        f'startnode="1" ifid="{data["ifid"]}" format="{data["format"]}" '
        f'format-version="{data["format-version"]}">{elements}</tw-storydata>\n'
        '<script>start("</html>", "the format");</script></body></html>\n'
    )
