"""Explain a line of a legend that is not an entry, and guess what it was meant to be."""

from collections.abc import Sequence

from asciimap._model.directions import DIRECTIONS
from asciimap._model.entries import BrokenEntry, Entry, RoomEntry
from asciimap._model.features import STYLES
from asciimap._model.findings import Finding, Location, Speller, error, listing, quote, suggest
from asciimap._model.grid import BY_NAME
from asciimap._model.languages import LANGUAGES
from asciimap._model.limits import MAX_CONDITION_TOKENS
from asciimap._model.origins import EntryOrigin
from asciimap._model.text import Span
from asciimap._syntax.entry import Mistake, Token

# How a message names each terminal of legend.lark.
_KEYWORDS: dict[str, list[str]] = {
    "ROOM": ["room"],
    "DOOR": ["door"],
    "WALL": ["wall"],
    "STAIRS": ["stairs"],
    "MARK": ["mark"],
    "ITEM": ["item"],
    "START": ["start"],
    "SCENE": ["scene"],
    "NAME": ["name"],
    "PATH": ["path"],
    "ACTOR": ["actor"],
    "REVEAL": ["reveal"],
    "STYLE": ["style"],
    "PICTURE": ["picture"],
    "PLAYER": ["player"],
    "ENDING": ["ending"],
    "IGNORE": ["ignore"],
    "LANGUAGE": ["language"],
    "LANGUAGE_CODE": list(LANGUAGES),
    "STYLE_NAME": list(STYLES),
    "AT": ["at"],
    "TAG_IS": ["tag="],
    "COLOR_IS": ["color="],
    "PASSAGE_IS": ["passage="],
    "LOCKED": ["locked="],
    "SECRET": ["secret"],
    "ONE_WAY": ["one-way"],
    "SIDE": list(BY_NAME),
    "DIRECTION": list(DIRECTIONS),
    "WHEN": ["when"],
    "UNTIL": ["until"],
    "NOT": ["not"],
    "VISITED": ["visited"],
    "IS": ["is"],
    "HAS": ["has"],
    "ORDERING": ["<", "<=", ">", ">="],
    "AND": ["and"],
    "OR": ["or"],
    "BOOLEAN": ["true", "false"],
    "OPENING": ["("],
    "CLOSING": [")"],
}
_VALUES = {
    "GLYPH": "a room's glyph",
    "CELL": "a cell such as 3,1",
    "SYMBOL": "a one-character symbol",
    "COLOR": "a colour",
    "TAG": "a tag",
    "VARIABLE": "a variable such as $lever",
    "NUMBER": "a number",
    "TEXT": "text in double quotes",
}
_EXAMPLES = {
    "room": 'room H "Great Hall" color=#3fa7d6',
    "door": 'door H G locked="brass key", or door 3,1 east',
    "wall": "wall 3,1 east",
    "stairs": 'stairs H "Cellar"',
    "mark": 'mark 3,1 S "Save point"',
    "item": 'item H "brass key"',
    "start": "start H",
    "scene": 'scene H "Talk to the butler"',
    "name": 'name H "Ruined hall" when $fire',
    "path": "path H southeast C north one-way",
    "actor": 'actor G "Ghost" at $ghostRoom',
    "reveal": 'reveal when visited "Floor plan"',
    "style": "style land",
    "picture": 'picture "island.png"',
    "player": "player at $location",
    "ending": 'ending "Set sail" "Away on the tide"',
    "ignore": 'ignore "Debug room" "Credits"',
    "language": "language de",
}
_CONDITION_EXAMPLE = 'when $heat > 3 and not $rain, or until $bag has "candle"'
# What a writer who knows JavaScript or a story format may type in a condition.
_OUR_WORDS = {
    "=": "is",
    "eq": "is",
    "!=": "is not",
    "neq": "is not",
    "isnot": "is not",
    "&&": "and",
    "||": "or",
    "contains": "has",
    "includes": "has",
    "if": "when",
    "gt": ">",
    "gte": ">=",
    "lt": "<",
    "lte": "<=",
    "unless": "until",
}


def explain_mistake(mistake: Mistake, line: Location) -> Finding:
    terminals, found = mistake.expected, mistake.found
    if mistake.is_too_long:
        message = f"This condition has over {MAX_CONDITION_TOKENS} words and signs."
        return error(line, "bad-entry", message, "Work it out in the story, as one variable.")
    keywords = [word for name, words in _KEYWORDS.items() if name in terminals for word in words]
    if "SYMBOL" in terminals:  # A glyph is a symbol too, so it needs no mention.
        terminals -= {"GLYPH"}
    values = [value for name, value in _VALUES.items() if name in terminals]
    expected = listing(values + keywords, "or", most=20) or "the end of the line"
    example = _EXAMPLES.get(mistake.tokens[0].text.lower(), _EXAMPLES["room"])
    if any(token.text.lower() in ("when", "until") and token != found for token in mistake.tokens):
        example = _CONDITION_EXAMPLE
    remedy = f"For example: {example}"
    if found is None:
        message = f"The entry ends too soon: expected {expected}."
    elif found.type == "OPEN_TEXT" and "TEXT" in terminals:
        message, remedy = "This quote is never closed.", 'End the text with ".'
    else:
        message = f"Expected {expected}, not {quote(found.text)}."
        if found.text[0] in "#;":
            remedy = "Start a comment with //"
        remedy = suggest(found.text, keywords, remedy)
        our_word = _OUR_WORDS.get(found.text.lower())
        if our_word and our_word.split()[0] in keywords:
            remedy = f"Write {quote(our_word)}."
    span = found.span if found else Span(mistake.span.end, mistake.span.end + 1)
    return error(line.in_line(line.line, line.excerpt, span), "bad-entry", message, remedy)


def guess_entry(tokens: Sequence[Token], at: Location) -> Entry | None:
    """What a mistyped line was meant to be, so that one slip raises no other alarms."""
    kind = Speller(_EXAMPLES).nearest(tokens[0].text)
    names = [
        token.place
        for token in tokens[1:]
        if token.type in ("TEXT", "OPEN_TEXT", "CELL") or len(token.text) == 1
        if token.value
    ]
    if kind == "room" and names and isinstance(names[0], str) and len(names[0]) == 1:
        glyph = names[0]
        return RoomEntry(EntryOrigin(at), glyph, name=str(names[1]) if len(names) > 1 else glyph)
    if kind in ("door", "stairs", "path"):
        return BrokenEntry(EntryOrigin(at), tuple(names))
    if kind == "item":  # Its first name is where it lies, and that is not in doubt.
        return BrokenEntry(EntryOrigin(at), tuple(names[1:]))
    return None
