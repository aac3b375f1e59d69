"""From the syntax of a legend to its entries."""

from asciimap._formats.entry_mistakes import explain_mistake, guess_entry
from asciimap._model import entries
from asciimap._model.color import COLOR_REMEDY, Color, parse_color
from asciimap._model.conditions import negation
from asciimap._model.entries import Entry, Place
from asciimap._model.features import Gate, Mention
from asciimap._model.findings import AsciimapError, Finding, Location, quote, refusal
from asciimap._model.origins import EntryOrigin
from asciimap._model.passage import Passage
from asciimap._syntax.entry import EntryNode, Token
from asciimap._syntax.map import LegendNode


def read_legend(passage: Passage, legend: LegendNode) -> tuple[list[Entry], list[Finding]]:
    """The entries, and an error for each line that is not one."""
    found: list[Entry] = []
    errors: list[Finding] = []
    for line in legend.lines:
        if line.content is None:
            continue
        at = passage.locate_in_line(line.number, line.text, line.content.span)
        if isinstance(line.content, EntryNode):
            try:
                found.append(_EntryReader(line.content, at).entry())
                continue
            except AsciimapError as failure:
                errors += failure.findings
        else:
            errors.append(explain_mistake(line.content, at))
        if guess := guess_entry(line.content.tokens, at):
            found.append(guess)
    return found, errors


class _EntryReader:
    """Reads the values of an entry's tokens, which it finds by their roles in legend.lark."""

    def __init__(self, node: EntryNode, at: Location) -> None:
        self.node = node
        self.when = node.condition
        self.tokens = {token.role: token for token in node.tokens}
        spans = {role: token.span for role, token in self.tokens.items()}
        if "passage" in spans:  # Of several, the first is the room's own.
            spans["passage_name"] = node.find_all("passage_name")[0].span
        self.origin = EntryOrigin(at, spans)

    def entry(self) -> Entry:
        """Each kind of entry is read by the method that has its name."""
        entry: Entry = getattr(self, f"_read_{self.node.kind}")()
        return entry

    def _read_room(self) -> Entry:
        secret, secret_when = "secret" in self.tokens, self.when
        if self.when and not secret:  # Until it is there, the player may not know of it.
            secret, secret_when = True, negation(self.when)
        return entries.RoomEntry(
            self.origin,
            self._place,
            self._name("name"),
            color=self._color() if "color" in self.tokens else None,
            passages=self._mentions("passage_name") if "passage" in self.tokens else (),
            tags=self._mentions("tag_name") if "tag" in self.tokens else (),
            secret=secret,
            secret_when=secret_when,
        )

    def _read_scene(self) -> Entry:
        return entries.SceneEntry(self.origin, str(self._place), self._mentions("passage_name"))

    def _read_name(self) -> Entry:
        return entries.NameEntry(self.origin, str(self._place), self._name("label"), self.when)

    def _read_door(self) -> Entry:
        side = self.tokens.get("side")
        to = side.side if side else self.tokens["to"].value
        return entries.DoorEntry(self.origin, self._place, to, self._gate())

    def _read_wall(self) -> Entry:
        return entries.WallEntry(self.origin, self._place, self.tokens["side"].side, self.when)

    def _read_stairs(self) -> Entry:
        return entries.StairsEntry(self.origin, self._place, self._name("to"), self._gate())

    def _read_path(self) -> Entry:
        way, far_way = self.tokens.get("way"), self.tokens.get("far_way")
        return entries.PathEntry(
            self.origin,
            self._place,
            way.direction if way else None,
            self.tokens["to"].value,
            far_way.direction if far_way else None,
            self._gate(),
        )

    def _read_mark(self) -> Entry:
        label = self._name("label")
        return entries.MarkEntry(self.origin, self._place, self._symbol(), label, self.when)

    def _read_item(self) -> Entry:
        secret, shown_when = "secret" in self.tokens, self.when
        if secret and self.when:
            secret, shown_when = False, negation(self.when)
        return entries.ItemEntry(self.origin, self._place, self._name("name"), secret, shown_when)

    def _read_actor(self) -> Entry:
        label = self._name("label")
        return entries.ActorEntry(self.origin, self._symbol(), label, self._variable, self.when)

    def _read_reveal(self) -> Entry:
        return entries.RevealEntry(self.origin, self._mentions("place"), self.when)

    def _read_start(self) -> Entry:
        return entries.StartEntry(self.origin, self._place)

    def _read_style(self) -> Entry:
        return entries.StyleEntry(self.origin, self.tokens["style_name"].style)

    def _read_language(self) -> Entry:
        return entries.LanguageEntry(self.origin, self.tokens["language_code"].language)

    def _read_picture(self) -> Entry:
        return entries.PictureEntry(self.origin, self._name("name"))

    def _read_player(self) -> Entry:
        return entries.PlayerEntry(self.origin, self._variable)

    def _read_ending(self) -> Entry:
        label = self._name("label") if "label" in self.tokens else None
        return entries.EndingEntry(self.origin, self._name("passage_name"), label)

    def _read_ignore(self) -> Entry:
        passages = map(self._text, self.node.find_all("passage_name"))
        return entries.IgnoreEntry(self.origin, tuple(passages))

    @property
    def _variable(self) -> str:
        return self.tokens["variable"].text.removeprefix("$")

    @property
    def _place(self) -> Place:
        return self.tokens["place"].place

    def _gate(self) -> Gate:
        """A condition governs the lock and the secrecy or, with neither, the way itself."""
        locked, secret = "locked" in self.tokens, "secret" in self.tokens
        keys = (self._name("key"),) if "key" in self.tokens else ()
        if locked and not keys and not self.when:
            message = "Nothing opens this lock."
            remedy = 'Name an item or a condition: locked="brass key", or locked until $lever'
            raise refusal(self.origin.locate("locked"), "bad-entry", message, remedy)
        return Gate(
            keys,
            secret,
            one_way="one_way" in self.tokens,
            locked_when=self.when if locked else None,
            secret_when=self.when if secret else None,
            present_when=None if locked or secret else self.when,
        )

    def _name(self, role: str) -> str:
        return self._text(self.tokens[role])

    def _mentions(self, role: str) -> tuple[Mention, ...]:
        return tuple(Mention(self._text(t), self._locate(t)) for t in self.node.find_all(role))

    def _text(self, token: Token) -> str:
        text = token.value.strip()
        if not text:
            raise refusal(self._locate(token), "bad-entry", "The name is empty.", "Type one.")
        return text

    def _locate(self, token: Token) -> Location:
        at = self.origin.at
        return at.in_line(at.line, at.excerpt, token.span)

    def _color(self) -> Color:
        text = self.tokens["color_value"].value
        color = parse_color(text)
        if color is None:
            message = f"{quote(text)} is not a colour."
            raise refusal(self.origin.locate("color_value"), "bad-entry", message, COLOR_REMEDY)
        return color

    def _symbol(self) -> str:
        symbol = self.tokens["symbol"].value
        if len(symbol.removesuffix("\N{VARIATION SELECTOR-16}")) != 1:
            message = f"A symbol is one character, not {quote(symbol)}."
            remedy = "Put words in the label."
            raise refusal(self.origin.locate("symbol"), "bad-entry", message, remedy)
        return symbol
