"""What the minimap says: a language's phrases, under those of the story's `MapWords` passage."""

import re

from asciimap._model.findings import Finding, listing, quote, suggest, warning
from asciimap._model.languages import Language
from asciimap._model.passage import Passage
from asciimap._model.text import Span
from asciimap._story.words.vocabulary import plain, words_of

WORDS_PASSAGE = "MapWords"

Phrases = dict[str, str]

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_COLON = re.compile("[:：]")
_BLANK = re.compile(r"\{[^{}]*\}")


def phrases_of(language: Language) -> Phrases:
    """By name. One that is not yet translated is in English."""
    words = words_of(language)
    directions = {str(direction): names[0] for direction, names in words.directions.items()}
    return {"language": str(language)} | directions | words_of("en").phrases | words.phrases


def read_overrides(passage: Passage | None) -> tuple[Phrases, list[Finding]]:
    """Each line is `name: text`. One that has a mistake gives a finding, and changes nothing."""
    overrides: Phrases = {}
    findings: list[Finding] = []
    if passage is None:
        return overrides, findings
    for line in _LINE.finditer(passage.body):
        if line[0].startswith("//"):
            continue
        typed_name, *rest = _COLON.split(line[0], maxsplit=1)
        name, text = plain(typed_name).replace(" ", "_"), "".join(rest).strip()
        if mistake := _mistake(name, text, overrides):
            findings.append(warning(passage.locate(Span(*line.span())), "bad-words", *mistake))
        else:
            overrides[name] = text
    return overrides, findings


def _mistake(name: str, text: str, earlier: Phrases) -> tuple[str, str] | None:
    """A message and a remedy."""
    english = phrases_of("en")
    if not text:
        example = f"{name}: {english[name]}" if name in english else "rooms: Cabins"
        return "This line lacks a colon, or the words after it.", f"Write it as in {example}"
    if name not in english:
        remedy = suggest(name, english, f"There are {listing(english, most=len(english))}.")
        return f"The minimap has no phrase named {quote(name)}.", remedy
    if name in earlier:
        return f"The phrase {quote(name)} is given twice.", "Keep one."
    if unknown := set(_BLANK.findall(text)) - set(_BLANK.findall(english[name])):
        message = f"The phrase {quote(name)} has nothing to put in {quote(min(unknown))}."
        return message, f"In English it is {quote(english[name])}."
    return None
