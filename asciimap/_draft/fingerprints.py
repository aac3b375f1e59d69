"""Know a passage by its text, whatever it is called.

A fingerprint is the checksums of a few phrases that no other room or scene has. Links are left
out of the phrases, since they change when the passages that they lead to are renamed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from asciimap._story.markup.nodes import Link, walk
from asciimap._story.story import Story

_WORD = re.compile(r"\w+")
_WORDS_IN_A_PHRASE = 3
_MOST_PHRASES = 7


def fingerprints_of(story: Story, names: Sequence[str]) -> dict[str, str]:
    phrases = {name: _phrases_of(story, name) for name in names}
    counts = Counter(phrase for found in phrases.values() for phrase in found)
    # The lowest checksums are a fair sample, and one that a small edit hardly changes.
    return {
        name: " ".join(sorted(phrase for phrase in found if counts[phrase] == 1)[:_MOST_PHRASES])
        for name, found in phrases.items()
    }


def match_fingerprints(
    story: Story, fingerprints: Mapping[str, str], candidates: Iterable[str]
) -> dict[str, str]:
    """For each old name, the candidate that has most of its phrases, if neither has a rival."""
    holders = defaultdict(list)
    for name in candidates if fingerprints else ():
        for phrase in _phrases_of(story, name):
            holders[phrase].append(name)
    pairs = []
    for old, fingerprint in fingerprints.items():
        phrases = fingerprint.split()
        shared = Counter(name for phrase in phrases for name in holders[phrase])
        pairs += [(old, new) for new, count in shared.items() if count > len(phrases) / 2]
    uses = Counter(name for pair in pairs for name in pair)
    return {old: new for old, new in pairs if uses[old] == uses[new] == 1}


def _phrases_of(story: Story, name: str) -> set[str]:
    """A passage with too little prose for a phrase is known by the whole of its text."""
    words = _WORD.findall(_without_links(story, name).casefold())
    starts = range(len(words) - _WORDS_IN_A_PHRASE + 1)
    phrases = [words[start : start + _WORDS_IN_A_PHRASE] for start in starts]
    phrases = phrases or [story.passages[name].body.split()]
    return {f"{crc32(' '.join(each).encode(errors='replace')):08x}" for each in phrases if each}


def _without_links(story: Story, name: str) -> str:
    body = story.passages[name].body
    nodes = walk(story.markup(story.passages[name]).nodes)
    pieces, start = [], 0
    for span in sorted(node.span for node in nodes if isinstance(node, Link) and not node.body):
        pieces.append(body[start : span.start])
        start = max(start, span.end)
    return " ".join([*pieces, body[start:]])
