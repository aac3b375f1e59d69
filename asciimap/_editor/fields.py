"""Between an entry of a legend and the form that the page shows for it."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import asdict, replace

from asciimap._editor.requests import Fields
from asciimap._model.color import COLOR_REMEDY, parse_color
from asciimap._model.findings import NOWHERE, quote, refusal
from asciimap._model.grid import parse_cell
from asciimap._syntax.entry import EntryNode
from asciimap._syntax.entry_parser import parse_entry
from asciimap._syntax.quoting import write_color, write_glyph, write_text

_OPTION_ROLES = ["color", "passage", "tag", "locked", "secret", "one_way"]


@lru_cache(maxsize=4096)  # Each reply describes every entry, and few have changed.
def read_fields(entry: EntryNode, line: str) -> Fields:
    tokens = {token.role: token for token in entry.tokens}

    def value(*roles: str) -> str | None:
        return next((str(tokens[role].place) for role in roles if role in tokens), None)

    def values(role: str) -> list[str] | None:
        return [token.value for token in entry.find_all(role)] if role in tokens else None

    is_reveal = entry.kind == "reveal"
    return Fields(
        kind=entry.kind,
        place=None if is_reveal else value("place"),
        to=value("to"),
        side=tokens["side"].side.compass if "side" in tokens else None,
        way=tokens["way"].direction if "way" in tokens else None,
        far_way=tokens["far_way"].direction if "far_way" in tokens else None,
        text=value("name", "label"),
        symbol=value("symbol"),
        variable=value("variable"),
        style=tokens["style_name"].style if "style_name" in tokens else None,
        language=tokens["language_code"].language if "language_code" in tokens else None,
        color=value("color_value"),
        passages=values("passage_name"),
        tags=values("tag_name"),
        rooms=values("place") if is_reveal else None,
        locked="locked" in tokens or None,
        key=value("key"),
        secret="secret" in tokens or None,
        one_way="one_way" in tokens or None,
        condition=line[entry.options_end : entry.span.end].strip() or None,
    )


def changed_entry(entry: EntryNode, line: str, changes: Fields) -> str:
    """The entry with some fields changed. The options that it keeps stay in their order."""
    given = {name: value for name, value in asdict(changes).items() if value is not None}
    fields = replace(read_fields(entry, line), **given)
    if changes.locked is False:
        fields = replace(fields, key=None)
    elif changes.key == "" and not fields.condition and not changes.locked:
        fields = replace(fields, locked=False)
    return rewritten_entry(entry, fields)


def rewritten_entry(entry: EntryNode, fields: Fields) -> str:
    """All of an entry anew, with the options that it had in the order that they had."""
    typed_order = [token.role for token in entry.tokens if token.role in _OPTION_ROLES]
    return write_entry(fields, list(dict.fromkeys(typed_order + _OPTION_ROLES)))


def write_entry(fields: Fields, option_order: list[str] = _OPTION_ROLES) -> str:
    """The grammar is the judge of whether it is an entry."""
    condition = (fields.condition or "").strip()
    if condition and condition.split()[0].lower() not in ("when", "until"):
        condition = f"when {condition}"
    options = (word for role in option_order for word in _option_words(fields, role))
    text = " ".join(filter(None, [fields.kind, *_argument_words(fields), *options, condition]))
    entry = parse_entry(text)
    if isinstance(entry, EntryNode) and entry.span.end < len(text):
        message = f"{quote(text[entry.span.end :].strip())} would be read as a comment."
        raise refusal(NOWHERE, "bad-edit", message, "Take the // out.")
    return text


def _argument_words(fields: Fields) -> Iterator[str | None]:
    if fields.place:
        yield _place_word(fields.place)
    yield from map(_place_word, fields.rooms or ())
    yield fields.way
    if fields.to:
        yield write_text(fields.to) if fields.kind == "stairs" else write_glyph(fields.to)
    yield fields.far_way
    yield fields.side
    if fields.symbol:
        yield write_glyph(fields.symbol)
    yield fields.style
    yield fields.language
    if fields.kind in ("scene", "ending", "ignore"):
        yield from map(write_text, fields.passages or ())
    # An ending's label is the only text that may be left out.
    if fields.text or (fields.text is not None and fields.kind != "ending"):
        yield write_text(fields.text)
    if fields.variable:
        yield f"at {fields.variable}"


def _option_words(fields: Fields, role: str) -> list[str]:
    if role == "color" and fields.color:
        if parse_color(fields.color) is None:
            raise refusal(
                NOWHERE, "bad-edit", f"{quote(fields.color)} is not a colour.", COLOR_REMEDY
            )
        return [f"color={write_color(fields.color)}"]
    if role == "passage" and fields.kind == "room":
        return [f"passage={write_text(name)}" for name in fields.passages or ()]
    if role == "tag":
        return [f"tag={tag if tag.isalnum() else write_text(tag)}" for tag in fields.tags or ()]
    if role == "locked" and (fields.locked or fields.key):
        return [f"locked={write_text(fields.key)}" if fields.key else "locked"]
    if role == "secret" and fields.secret:
        return ["secret"]
    return ["one-way"] if role == "one_way" and fields.one_way else []


def _place_word(place: str) -> str:
    cell = parse_cell(place)
    return str(cell) if cell else write_glyph(place)
