"""What differs between story formats. A new one needs a row here and an adapter in `_web`.

Each pattern that runs over every passage starts with fixed text, which `re` finds
many times faster than it finds a choice of beginnings.
"""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from asciimap._model.patterns import lazy_pattern
from asciimap._story import markup
from asciimap._story.markup import Scanner, between

StoryFormatName = Literal["sugarcube", "harlowe", "chapbook", "snowman", "explorer"]

STRING = r"""(?:"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}')"""
_LABEL = f"(?P<label>{STRING})"
_TARGET = f"(?P<target>{STRING})"
_HARLOWE_GOTO = rf"\((?i:go[-_]?to|redirect):\s*{_TARGET}\s*\)"
_HARLOWE_MARKUP = lazy_pattern(r"[_*~^#=(]|//|''|--|^\d+\.")
_MARKDOWN = lazy_pattern(r"[_*~'@]|-(?=-)|\.(?=\S)|:(?=//)")
"""The signs that Markdown takes for emphasis or an address, or turns into finer punctuation."""
_HTML_COMMENT = ("<!--", "-->")


class LinkForm(Struct, frozen=True):
    """A way to write a link other than in `[[brackets]]`."""

    pattern: str
    """Its groups `label` and `target` are quoted strings. With one alone, it is both."""
    is_plain: bool = True
    """False for a form that runs code, and so may do more than its pattern shows."""
    has_label: bool = True


class StoryFormat(Struct, frozen=True, eq=False):
    name: str
    """As `StoryData` spells it."""
    version: str
    """For a new story. It is low, since a compiler takes any later one with its major number."""
    write_link: Callable[[str, str], str]
    """From a label and a target."""
    link_forms: tuple[LinkForm, ...] = ()
    jumps: tuple[str, ...] = ()
    """Patterns for the macros and calls that go to a passage, which is their group `target`."""
    includes: tuple[str, ...] = ()
    """The same for those that show one passage within another."""
    other_references: tuple[str, ...] = ()
    """The same for any others that name a passage."""
    trims_link_targets: bool = False
    comments: tuple[tuple[str, str], ...] = (_HTML_COMMENT,)
    scanners: tuple[Scanner, ...] = ()
    """They find the stretches in which a link may not be shown."""
    navigation: str = "(?!)"
    """A pattern for the macros and calls that may lead anywhere."""
    back_link: str = "(?!)"
    """A pattern for a link to the passage that the player came from."""
    on_every_page: frozenset[str] = frozenset()
    """The passages that are shown or run with every other."""
    tags_on_every_page: frozenset[str] = frozenset()
    code_for_every_page: str | None = None
    """A pattern for what a passage says in order to put something on every page."""
    other_special_passages: frozenset[str] = frozenset()
    variable_pattern: str | None = r"\w+"
    """It finds the name in each mention of a variable. None if the format has no variables."""
    line_break: str = "\n\n"
    """What puts text on a new line. Markdown needs a blank line for that."""


def as_text(words: str) -> str:
    """Words that no story format takes for markup."""
    signs = r"''|--+|\.\.+|^[-\d!]|[^\w\s,.'?!()\-\x80-\U0010ffff]|[_\x00-\x1f]|\?(?=\w)"
    return re.sub(signs, lambda found: "".join(f"&#{ord(c)};" for c in found[0]), words)


def _arrow_link(label: str, target: str) -> str:
    return f"[[{label}->{target}]]"


def _bar_link(label: str, target: str) -> str:
    return f"[[{label}|{target}]]"


def _sugarcube_link(label: str, target: str) -> str:
    """In brackets, SugarCube drops a target's first tilde, and tries to run a label as code."""
    if target.startswith("~") or re.search(r"[(=]", label):
        return f'<<link "{as_text(label)}" "{target}">><</link>>'
    return _arrow_link(label, target)


def _harlowe_link(label: str, target: str) -> str:
    """Harlowe reads a link's target as markup, but not the target of `(go-to:)`."""
    if _HARLOWE_MARKUP.search(label) or _HARLOWE_MARKUP.search(target):
        return f'(link: "{as_text(label)}")[(go-to: "{target}")]'
    return _arrow_link(label, target)


def _chapbook_link(label: str, target: str) -> str:
    """Chapbook reads a label as Markdown, in which a backslash makes a sign plain text."""
    return _arrow_link(_MARKDOWN.sub(r"\\\g<0>", label), target)


def _snowman_link(label: str, target: str) -> str:
    """Snowman's own links break at a hyphen, and its Markdown gets at their labels."""
    if "-" in label + target or _MARKDOWN.search(label):
        text = as_text(label).replace("'", "&#39;")
        return f'<a href="javascript:void(0)" data-passage="{target}">{text}</a>'
    return _arrow_link(label, target)


_DATA_PASSAGE = LinkForm(rf"data-passage(?:-name)?={_TARGET}[^<>]{{0,300}}>(?P<text>[^<>]{{0,80}})")

FORMATS: dict[StoryFormatName, StoryFormat] = {
    "sugarcube": StoryFormat(
        name="SugarCube",
        version="2.30.0",
        write_link=_sugarcube_link,
        link_forms=(
            LinkForm(rf"<<(?:link|button)\s+{_LABEL}\s*{_TARGET}\s*>>"),
            LinkForm(r"img\[[^\]\n]{1,500}\]\[(?P<bare_target>[^\]\n]{1,500})\]", has_label=False),
            _DATA_PASSAGE,
        ),
        jumps=(
            rf"<<(?:link|button)\s+{_LABEL}\s*>>(?:(?!<</?(?:link|button))[\s\S]){{0,500}}?"
            rf"<<goto\s+{_TARGET}",
            rf"<<goto\s+{_TARGET}",
            rf"Engine\.play\(\s*{_TARGET}",
        ),
        includes=(rf"<<(?:include|display)\s+{_TARGET}",),
        other_references=(rf"\b(?:Story\.get|hasVisited|lastVisited|visited)\(\s*{_TARGET}",),
        trims_link_targets=True,
        comments=(_HTML_COMMENT, ("/*", "*/"), ("/%", "%/")),
        scanners=(
            markup.sugarcube_arguments,
            markup.sugarcube_containers,
            between('"""', '"""'),
            between("<nowiki>", "</nowiki>"),
            between("{{{", "}}}"),
        ),
        navigation=r"<<(?!/|(?:if|else|elseif|set|unset|nobr|audio|switch|case|default)\b)[a-z=-]"
        r"|Engine\.play",
        back_link=r"<<(?:return|back)\b(?![^<>]*\[\[)|previous\(\)\s*(?:\]|`?\s*>>)",
        on_every_page=frozenset(
            {
                *("PassageDone", "PassageFooter", "PassageHeader", "PassageReady"),
                *("StoryAuthor", "StoryBanner", "StoryCaption", "StoryInterface", "StoryMenu"),
                "StorySubtitle",
            }
        ),
        other_special_passages=frozenset(
            {"StoryDisplayTitle", "StoryInit", "StorySettings", "StoryShare"}
        ),
        variable_pattern=r"""[$."'](\w+)""",
        line_break="\n",
    ),
    "harlowe": StoryFormat(
        name="Harlowe",
        version="3.1.0",
        write_link=_harlowe_link,
        link_forms=(
            LinkForm(rf"\(link-(?:reveal-)?goto:\s*{_LABEL}(?:\s*,\s*{_TARGET})?\s*\)"),
            LinkForm(rf"\((?i:link):\s*{_LABEL}\s*\)\s*\[\s*{_HARLOWE_GOTO}", is_plain=False),
            _DATA_PASSAGE,
        ),
        jumps=(
            rf"\((?i:link[\w-]*):\s*{_LABEL}\s*\)\s*\[[^\[\]]{{0,500}}?{_HARLOWE_GOTO}",
            rf"\([\w-]{{1,30}}(?i:go[-_]?to):\s*(?:{_LABEL}|\?\w+)\s*,\s*{_TARGET}",
            _HARLOWE_GOTO,
        ),
        includes=(rf"\((?i:display):\s*{_TARGET}",),
        other_references=(rf"\((?i:visited):\s*{_TARGET}",),
        scanners=(
            markup.harlowe_macros,
            markup.harlowe_attachments,
            between("[", "]"),
            between("`", "`"),
        ),
        navigation=r"\([\w-]{0,30}(?:go[-_]?to|undo):|\((?:redirect|display|link[\w-]*|\$\w+):"
        r"|\(open[-_]?storylets:",
        back_link=r"\(link-?undo:|\(undo:|(?:go-?to:|,)\s*\(history:\s*\)'s last",
        tags_on_every_page=frozenset({"header", "footer"}),
        variable_pattern=r"""[$."'](\w+)""",
        line_break="\n",
    ),
    "chapbook": StoryFormat(
        name="Chapbook",
        version="2.0.0",
        write_link=_chapbook_link,
        link_forms=(
            LinkForm(rf"\{{link to:\s*{_TARGET}(?:\s*,\s*label:\s*{_LABEL})?\s*\}}"),
            LinkForm(
                rf"<passage-link\s[^<>]{{0,300}}?(?<![\w-])to={_TARGET}[^<>]{{0,300}}>"
                r"(?P<text>[^<>]{0,80})",
                is_plain=False,
            ),
            _DATA_PASSAGE,
        ),
        jumps=(rf"\bgo\(\s*{_TARGET}",),
        includes=(rf"\{{embed passage(?: named)?:\s*{_TARGET}",),
        scanners=(markup.chapbook_modifiers, between("{", "}"), between("`", "`")),
        navigation=r"\{(?:embed passage|link to|back link|reveal link)|engine\.story|\bgo\(",
        back_link=r"\{back link",
        code_for_every_page=r"config\.(?:header|footer)",
    ),
    "snowman": StoryFormat(
        name="Snowman",
        version="2.0.2",
        write_link=_snowman_link,
        link_forms=(_DATA_PASSAGE,),
        jumps=(rf"story\.show\(\s*{_TARGET}",),
        includes=(rf"story\.render\(\s*{_TARGET}",),
        other_references=(rf"story\.passage\(\s*{_TARGET}",),
        comments=(_HTML_COMMENT, ("/*", "*/")),
        scanners=(markup.snowman_blocks, between("`", "`")),
        navigation=r"story\.(?:show|render)|renderToSelector",
        line_break="<br>\n",
    ),
    "explorer": StoryFormat(
        name="Explorer",
        version="1.0.2",
        write_link=_bar_link,
        link_forms=(_DATA_PASSAGE,),
        comments=(_HTML_COMMENT, ("{{!", "}}")),
        scanners=(markup.handlebars_blocks, between("{{", "}}"), between("`", "`")),
        navigation=r"\{\{#script",
        variable_pattern=None,
    ),
}

_ROWS = FORMATS.values()

ANY_FORMAT = StoryFormat(
    name="",
    version="",
    write_link=_bar_link,
    link_forms=tuple(dict.fromkeys(form for row in _ROWS for form in row.link_forms)),
    jumps=tuple(pattern for row in _ROWS for pattern in row.jumps),
    includes=tuple(pattern for row in _ROWS for pattern in row.includes),
    other_references=tuple(pattern for row in _ROWS for pattern in row.other_references),
    trims_link_targets=True,
    comments=tuple(dict.fromkeys(marks for row in _ROWS for marks in row.comments)),
    scanners=tuple(scanner for row in _ROWS for scanner in row.scanners),
    navigation="|".join(["<script", *(row.navigation for row in _ROWS)]),
    back_link="|".join(row.back_link for row in _ROWS),
    on_every_page=frozenset(name for row in _ROWS for name in row.on_every_page),
    tags_on_every_page=frozenset(tag for row in _ROWS for tag in row.tags_on_every_page),
    code_for_every_page=FORMATS["chapbook"].code_for_every_page,
    other_special_passages=frozenset(name for row in _ROWS for name in row.other_special_passages),
)
"""For a story that names no format, or one that we do not know: it reads the syntax of all."""


def find_format(name: str) -> StoryFormat:
    # A copy that was installed by hand had a name such as "SugarCube 2 (local/offline)".
    name = re.sub(r" \d \(local/offline\)$", "", name)
    return next((row for row in _ROWS if row.name.lower() == name.lower()), ANY_FORMAT)
