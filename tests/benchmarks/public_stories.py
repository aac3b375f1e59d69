"""The public stories that `stories.json` lists, where somebody has fetched them.

ASCIIMAP_STORIES is a folder that has each repository at OWNER/NAME.
"""

import json
import os
from pathlib import Path

import click

import asciimap
from asciimap._story.story import Story
from tests.player import story_formats
from tests.story.engine import compiled


def public_stories(listing=None):
    """Each entry of the list, with its `story`. Those that have not been fetched are left out."""
    if not (os.environ.get("ASCIIMAP_STORIES") and os.environ.get("ASCIIMAP_CORPUS")):
        raise click.UsageError("Set ASCIIMAP_STORIES and ASCIIMAP_CORPUS.")
    listing = listing or Path(os.environ["ASCIIMAP_CORPUS"], "stories.json")
    for entry in json.loads(listing.read_text(encoding="utf-8")):
        paths = [Path(os.environ["ASCIIMAP_STORIES"], entry["repo"], p) for p in entry["paths"]]
        if all(path.exists() for path in paths):
            yield entry | {"paths": paths, "story": Story(asciimap.load(*paths))}


def story_options(command):
    """Gives a command the stories of the list, or those that have tuning labels."""

    @click.command(help=command.__doc__)
    @click.option("--tuning", is_flag=True, help="Take the stories of the tuning labels.")
    @click.argument("names", nargs=-1)
    def main(tuning, names):
        entries = public_stories(Path(__file__).parent / "labels/tuning.json" if tuning else None)
        command(e for e in entries if not names or any(name in e["repo"] for name in names))

    return main


def page_of(story):
    """A published story as it is, or else its passages in the nearest version of their format."""
    first = story.world.documents[0]
    is_archive = first.text.lstrip().startswith("<tw-storydata")
    if first.kind == "html" and story.named_format and not is_archive:
        return first.text
    family = story.format.name.lower()
    names = sorted((name for name in story_formats() if name.startswith(family)), reverse=True)
    same = f"{family}-{'.'.join(map(str, story.version[:2]))}."
    return compiled(story, next((name for name in names if name.startswith(same)), names[0]))
