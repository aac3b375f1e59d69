"""The words of each language that asciimap reads and speaks. Each has one file in `data/`.

A new language also needs its code in `_model/languages.py`, `grammars/legend.lark` and the editor's
`entry-form.ts`. A new phrase is named in `minimap/words.ts`, and goes in every file.
"""

from asciimap._story.words.detection import detect_language
from asciimap._story.words.phrases import WORDS_PASSAGE, Phrases, phrases_of, read_overrides
from asciimap._story.words.vocabulary import Topic, Words, plain, words_of

__all__ = [
    "WORDS_PASSAGE",
    "Phrases",
    "Topic",
    "Words",
    "detect_language",
    "phrases_of",
    "plain",
    "read_overrides",
    "words_of",
]
