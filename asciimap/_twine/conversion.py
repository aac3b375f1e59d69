"""Published pages and Twee 2, written as the Twee 3 that both compilers read."""

import json
import re
from collections.abc import Iterator
from pathlib import PurePath

from asciimap._formats.world import Document
from asciimap._model.passage import USER_SCRIPT, Passage
from asciimap._model.text import as_name
from asciimap._syntax.twee import TWEE2_POSITION, write_passage

_PAGE_STYLESHEET = re.compile(r'<style\s[^<>]*type="text/twine-css"[^<>]*>(.*?)</style>', re.DOTALL)


def as_twee3(passage: Passage, body: str, document: Document) -> str:
    """The passage with another body. It keeps its position in the Twine editor."""
    if document.kind == "html":
        return _page_passage(passage, body, document)
    found = TWEE2_POSITION.search(passage.header)
    return _with_position(
        write_passage(passage.name, body, *passage.tags), found[1] if found else ""
    )


def stylesheets_of(page: Document) -> Iterator[str]:
    """A page's stylesheet as a passage, if it has one."""
    if (styles := styles_of(page)).strip():
        yield write_passage(f"{_file_name(page)} stylesheet", styles, "stylesheet")


def styles_of(page: Document) -> str:
    found = _PAGE_STYLESHEET.search(page.text)
    return found[1] if found else ""


def _file_name(page: Document) -> str:
    return as_name(PurePath(page.path).name)


def _page_passage(passage: Passage, body: str, page: Document) -> str:
    name = passage.name
    if name == USER_SCRIPT:  # Every page has a script of that name.
        name = f"{_file_name(page)} script"
    elif name == "StoryData" and not passage.end:  # It was made up from the page's attributes.
        data = json.loads(body)
        body = json.dumps({key: value for key, value in data.items() if value}, indent=2)
    return _with_position(write_passage(name, body, *passage.tags), passage.position)


def _with_position(twee: str, position: str) -> str:
    if not position:
        return twee
    metadata = json.dumps({"position": position.replace(" ", "")})
    return twee.replace("\n", f" {metadata}\n", 1)
