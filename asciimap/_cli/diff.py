"""A unified diff of two texts whose lines pair up one to one, as they do after `derive`.

difflib searches for lines that have moved, which takes quadratic time on a large grid.
"""

import re
from collections.abc import Iterator

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_CONTEXT_LINES = 3


def unified_diff(path: str, old_text: str, new_text: str) -> Iterator[str]:
    pairs = list(zip(_LINE.findall(old_text), _LINE.findall(new_text), strict=True))
    yield f"--- {path}\n+++ {path}\n"
    for hunk in _hunks(pairs):
        yield f"@@ -{hunk.start + 1},{len(hunk)} +{hunk.start + 1},{len(hunk)} @@\n"
        for old, new in pairs[hunk.start : hunk.stop]:
            for line in [f" {old}"] if old == new else [f"-{old}", f"+{new}"]:
                yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"


def _hunks(pairs: list[tuple[str, str]]) -> list[range]:
    hunks: list[range] = []
    for index, (old, new) in enumerate(pairs):
        if old != new:
            start = max(0, index - _CONTEXT_LINES)
            if hunks and hunks[-1].stop >= start:
                start = hunks.pop().start
            hunks.append(range(start, min(index + 1 + _CONTEXT_LINES, len(pairs))))
    return hunks
