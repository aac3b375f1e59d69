"""The table of story formats. A new one needs a parser, a row here and an adapter in `_web`."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from asciimap._formats.script import with_block_blanked
from asciimap._model.passage import Passage
from asciimap._model.text import Span
from asciimap._story.markup import chapbook, explorer, harlowe, snowman, sugarcube, writing
from asciimap._story.markup.expressions import Expression, Quoted, Quoting
from asciimap._story.markup.nodes import Include, MapDisplay, Markup, Nodes, Print, is_plain, walk
from asciimap._story.markup.parsing import Parser
from asciimap._story.markup.source import PrintedSource, Source, Version
from asciimap._syntax.grammar import with_line_feeds

StoryFormatName = Literal["sugarcube", "harlowe", "chapbook", "snowman", "explorer"]

_EXITS_CALL = re.compile(r"""asciimap\.exits\(\s*["'`]$""")


class Special(Struct, frozen=True):
    """The passages that a format treats in some way, by their names or their tags."""

    names: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()

    def includes(self, passage: Passage) -> bool:
        return passage.name in self.names or any(tag in self.tags for tag in passage.tags)


class StoryFormat(Struct, frozen=True, eq=False):
    name: str
    """As `StoryData` spells it."""
    version: str
    """For a new story. It is low, since a compiler takes any later one with its major number."""
    parser: type[Parser]
    write_link: Callable[[str, str], str]
    """From a label and a target."""
    spell_target: Callable[[str], str] = str
    """How a link in brackets must spell a name in order to lead there."""
    code: writing.CodeStyle | None = None
    """None if it cannot guard a link."""
    at_start: Special = Special()
    """They run once, before the first passage."""
    before_every_page: Special = Special()
    after_every_page: Special = Special()
    unseen: Special = Special()
    """Those of the above whose text is not shown."""
    never_played: Special = Special()
    """The others that the format reads for itself."""
    external_link: str = r"\w+://"
    """A pattern for the start of a target that is an address and no passage."""
    variable_pattern: str | None = r"\w+"
    """It finds the name in each mention of a variable. None if a legend cannot read them."""
    unset_value: int | None = None
    jump_ends_passage: bool = False
    has_strict_tests: bool = False
    """Whether a test of what is neither true nor false is an error, which shows every arm."""
    previous_skips_repeats: bool = False
    """Whether the previous passage is the last one that is not also on screen."""
    line_break: str = "\n\n"
    """What puts text on a new line. Markdown needs a blank line for that."""

    @property
    def special(self) -> tuple[Special, ...]:
        return self.at_start, self.before_every_page, self.after_every_page, self.never_played

    def parse(self, passage: Passage, version: Version) -> Markup:
        """A passage is parsed once for as long as its text is the same."""
        return passage.parsed(_parse, self, version, passage.name, "script" in passage.tags)

    def parse_printed(self, pieces: Sequence[Expression], version: Version) -> Nodes:
        source = PrintedSource(pieces, version)
        nodes = self.parser(source).parse()
        unused = source.unused.values() if len(pieces) > 1 else ()
        return [*nodes, *(Print(Span(0, 0), piece) for piece in unused)]

    def spell(self, name: str, quoting: Iterable[Quoting]) -> str:
        """A passage's name as it must be typed in place of another."""
        for layer in quoting:
            if layer == "link":
                name = self.spell_target(name)
            elif layer == "attribute":
                name = escape(name)
            elif layer == "word":
                name = name if re.fullmatch(r"[^\W\d_]\w*", name) else f'"{name}"'
            else:
                name = name.replace("\\", "\\\\").replace(layer, f"\\{layer}")
        return name

    def mentioned_variables(self, passage: Passage) -> list[str]:
        """Every word that may be the name of a variable, wherever it stands."""
        return re.findall(self.variable_pattern or "(?!)", with_block_blanked(passage.body))


def is_map_argument(string: Quoted, text: Passage) -> bool:
    """Whether a string is the name of a map, as given to `asciimap.exits`."""
    return _EXITS_CALL.search(text.body[max(0, string.start - 40) : string.start]) is not None


def _parse(body: str, format: StoryFormat, version: Version, name: str, is_script: bool) -> Markup:
    body = with_line_feeds(body)
    source = Source(with_block_blanked(body) if is_script else body, name, version)
    parser = format.parser(source)
    nodes = parser.script().statements(0, len(body)) if is_script else parser.parse()
    if all(map(is_plain, nodes)):
        return Markup(nodes, source.strings, [], [], is_plain=True)
    every = list(walk(nodes))
    displays = [node for node in every if isinstance(node, MapDisplay)]
    includes = [node for node in every if isinstance(node, Include)]
    return Markup(nodes, source.strings, displays, includes, is_plain=False)


FORMATS: dict[StoryFormatName, StoryFormat] = {
    "sugarcube": StoryFormat(
        name="SugarCube",
        version="2.30.0",
        parser=sugarcube.SugarCubeParser,
        write_link=sugarcube.write_link,
        code=writing.SUGARCUBE,
        spell_target=sugarcube.spell_target,
        at_start=Special(("StoryInit",), ("init", "widget")),
        before_every_page=Special(("PassageReady", "PassageHeader")),
        after_every_page=Special(
            (
                *("PassageFooter", "PassageDone", "StoryInterface", "StoryBanner"),
                *("StorySubtitle", "StoryAuthor", "StoryCaption", "StoryMenu"),
            )
        ),
        unseen=Special(("StoryInit", "PassageReady", "PassageDone"), ("init", "widget")),
        never_played=Special(("StoryDisplayTitle", "StorySettings", "StoryShare")),
        previous_skips_repeats=True,
        external_link=r"(?:mailto|data|irc|news|javascript):|.*[/\\?]",
        variable_pattern=r"""[$."'](\w+)""",
        line_break="\n",
    ),
    "harlowe": StoryFormat(
        name="Harlowe",
        version="3.1.0",
        parser=harlowe.HarloweParser,
        write_link=harlowe.write_link,
        code=writing.HARLOWE,
        spell_target=harlowe.spell_target,
        at_start=Special(tags=("startup",)),
        before_every_page=Special(tags=("header",)),
        after_every_page=Special(tags=("footer",)),
        never_played=Special(tags=("debug-header", "debug-footer", "debug-startup")),
        variable_pattern=r"""[$."'](\w+)""",
        unset_value=0,
        jump_ends_passage=True,
        has_strict_tests=True,
        line_break="\n",
    ),
    "chapbook": StoryFormat(
        name="Chapbook",
        version="2.0.0",
        parser=chapbook.ChapbookParser,
        write_link=chapbook.write_link,
        code=writing.CHAPBOOK,
    ),
    "snowman": StoryFormat(
        name="Snowman",
        version="2.0.2",
        parser=snowman.SnowmanParser,
        write_link=snowman.write_link,
        code=writing.SNOWMAN,
        spell_target=snowman.spell_target,
        line_break="<br>\n",
    ),
    "explorer": StoryFormat(
        name="Explorer",
        version="1.0.2",
        parser=explorer.ExplorerParser,
        write_link=explorer.write_link,
        at_start=Special(("StorySetup",)),
        unseen=Special(("StorySetup",)),
        variable_pattern=None,
    ),
}

_PLAIN_LINKS = replace(
    FORMATS["sugarcube"], write_link=explorer.write_link, line_break="\n\n", code=None
)
"""For a story with no code: read as Tweego's default, and written so that any format reads it."""

SPECIAL_NAMES = frozenset(
    name for format in FORMATS.values() for special in format.special for name in special.names
)


def find_format(name: str) -> StoryFormat | None:
    # A copy that was installed by hand had a name such as "SugarCube 2 (local/offline)".
    name = re.sub(r" \d \(local/offline\)$", "", name)
    return next((row for row in FORMATS.values() if row.name.lower() == name.lower()), None)


def most_used_format(passages: Iterable[Passage]) -> StoryFormat:
    """The one whose code or tags the most passages have."""
    counts: Counter[StoryFormat] = Counter()
    for passage in passages:
        counts.update(passage.parsed(formats_in))
        for format in FORMATS.values() if passage.tags else ():
            counts[format] += any(kind.includes(passage) for kind in format.special)
    return max([_PLAIN_LINKS, *FORMATS.values()], key=counts.__getitem__)


def formats_in(body: str) -> list[StoryFormat]:
    """Those whose code a passage seems to have."""
    return [format for format in FORMATS.values() if format.parser.signs.search(body)]
