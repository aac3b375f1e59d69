"""Which language a story is written in."""

import re
from collections import Counter
from collections.abc import Sequence

from asciimap._model.languages import LANGUAGES, Language
from asciimap._story.words.vocabulary import plain, words_of

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af"
"""Kana, Chinese characters and Hangul, of which each character is counted as a word."""
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+")

_DIRECTION_WEIGHT = 3
"""A label that is a direction counts as this many common words."""
_LEAST_SHARE = 0.1
"""With less, the story is in none of our languages, though it may share words with one."""
_SURE_SHARE = 0.2


def detect_language(prose: str, labels: Sequence[str]) -> Language:
    """English, unless more of the story's words are the common ones of another language."""
    counts = Counter(_WORD.findall(" ".join([prose, *labels]).lower()))
    # An initial tells nothing: O is the east in German, and the west in French.
    spelled_out = Counter(label for label in labels if not _is_initials(label))

    def share(language: Language) -> float:
        words = words_of(language)
        common = sum(counts[word] for word in words.commonest)
        directions = sum(count for label, count in spelled_out.items() if words.direction(label))
        return (common + _DIRECTION_WEIGHT * directions) / max(counts.total(), 1)

    english = sum(counts[word] for word in words_of("en").commonest)
    if english >= _SURE_SHARE * counts.total():  # Most stories need no other file to be read.
        return "en"
    likeliest = max(LANGUAGES, key=share)
    return likeliest if share(likeliest) >= _LEAST_SHARE else "en"


def _is_initials(label: str) -> bool:
    return len(plain(label)) <= 2 and not re.search(f"[{_UNSPACED}]", label)
