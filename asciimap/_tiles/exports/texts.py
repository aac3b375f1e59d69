"""Users' text, as the files of every engine can hold it."""

import re

from asciimap._model.findings import printable

_WITHOUT_BREAKS = re.compile(r"[^\t\n\r]+")


def storable(text: str) -> str:
    """Tabs and line breaks stay. Other control characters are spelled out, since XML bars them."""
    return _WITHOUT_BREAKS.sub(lambda found: printable(found[0]), text)
