"""The words of each language that asciimap reads and speaks. Each has one file in `data/`."""

from asciimap._story.words.detection import detect_language
from asciimap._story.words.vocabulary import Topic, Words, plain, words_of

__all__ = ["Topic", "Words", "detect_language", "plain", "words_of"]
