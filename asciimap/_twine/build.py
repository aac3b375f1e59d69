"""The build hook: read a story, check it, and write it with its minimap."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from msgspec import Struct, field
from msgspec.structs import replace

from asciimap._checks.rules import without_ignored
from asciimap._checks.run import check_story
from asciimap._formats import script
from asciimap._formats.detection import PAGE_SUFFIXES, TWEE_SUFFIXES, suffix_of
from asciimap._formats.map_images import files_of
from asciimap._formats.reading import DEFAULT_READING, Reading
from asciimap._formats.world import Document, World
from asciimap._model.findings import (
    Finding,
    FindingsError,
    Location,
    Remedy,
    listing,
    make_finding,
    quote,
    refusal,
    require_choice,
    warning,
)
from asciimap._model.languages import Language
from asciimap._model.limits import require_cells_as_text, require_wall_lines
from asciimap._render.scene import count_wall_lines
from asciimap._render.theme import ThemeName
from asciimap._story.story import Story
from asciimap._story.text import SETTINGS_PASSAGES
from asciimap._twine.compiled import merged_story, mirrored_story, published_story, story_script
from asciimap._twine.minimap import Corner, MinimapOptions, Travel, write_script
from asciimap._twine.sources import Form, Sources, find_sources, read_sources
from asciimap._twine.support import unsupported_format
from asciimap._twine.world_data import Drawings
from asciimap._workspace.files import StrPath
from asciimap._workspace.guard import require_separate, write_outputs
from asciimap._workspace.images import ImageReader
from asciimap._workspace.mirror import write_mirror
from asciimap._workspace.outputs import Output
from asciimap._workspace.workspace import Workspace

_NO_OPTIONS = MinimapOptions()


class Minimap(Struct, frozen=True):
    code: str
    warnings: list[Finding]


def build(
    *paths: StrPath,
    output: StrPath,
    dock: Corner | None = None,
    travel: Travel | None = None,
    keys: bool = False,
    pad: bool = False,
    theme: ThemeName = "dark",
    language: Language | None = None,
    check: bool = True,
    ignore: Iterable[str] = (),
    force: bool = False,
    reading: Reading = DEFAULT_READING,
) -> list[Finding]:
    """Write the story with its minimap to a `.twee` file, an `.html` file or a folder.

    A `.js` file gets the minimap's script alone, to paste into Story JavaScript.
    Returns the warnings. Errors raise `AsciimapError`, and then nothing is written.
    """
    require_choice("dock", dock, get_args(Corner))
    require_choice("travel", travel, get_args(Travel))
    require_choice("theme", theme, get_args(ThemeName))
    require_choice("language", language, get_args(Language))
    options = MinimapOptions(dock, travel, keys, pad=pad, theme=theme, language=language)
    builder = Builder(
        target=Path(output),
        options=options,
        check=check,
        ignored=frozenset(ignore),
        force=force,
        reading=reading,
    )
    return builder.build(paths)


class Builder(Struct, kw_only=True):
    """It can build over and over, and does not repeat its work on what has not changed."""

    target: Path
    options: MinimapOptions
    check: bool = True
    ignored: frozenset[str] = frozenset()
    force: bool = False
    reading: Reading = DEFAULT_READING
    _workspace: Workspace | None = None
    _drawings: Drawings = field(default_factory=Drawings)

    def build(self, paths: Sequence[StrPath]) -> list[Finding]:
        files = find_sources(paths, self.target)
        inputs = [file.path for file in files]
        require_separate([self.target], inputs)
        form = _form_of(self.target)
        sources = read_sources(files, self.reading, form, self._workspace)
        self._workspace = sources.workspace

        world = ImageReader(paths).add_to(sources.workspace).world
        require_separate([self.target], files_of(world))
        options = self.options
        if form == "script":
            pasted = max(map(script.latest_edition, sources.workspace.texts.values()), default=0)
            edition = max(options.edition, pasted + 1)
            options = replace(options, assume_passages=True, edition=edition)
        minimap = make_minimap(
            world, options, check=self.check, ignore=self.ignored, drawings=self._drawings
        )
        warnings = list(minimap.warnings)
        page = _page_to_build(world, form)
        if form in ("page", "merged"):
            _require_public_start(world)
            warnings += _private_passages(world)
        warnings += [*sources.warnings, *_left_out_pages(sources)]
        warnings = without_ignored(warnings, self.ignored)
        if form == "mirror":
            mirrored = mirrored_story(sources, minimap.code)
            return warnings + write_mirror(self.target, mirrored, inputs, force=self.force)
        if form == "script":
            data = story_script(minimap.code)
        else:
            data = (
                published_story(world, page, minimap.code)
                if page
                else merged_story(sources, minimap.code)
            )
        return warnings + write_outputs([Output(self.target, data)], inputs, force=self.force)


def make_minimap(
    world: World,
    options: MinimapOptions = _NO_OPTIONS,
    *,
    check: bool = True,
    ignore: Iterable[str] = (),
    drawings: Drawings | None = None,
) -> Minimap:
    """Check a story, and write the script for its minimap. Errors raise `AsciimapError`."""
    world.require_readable()
    world.require_maps()
    require_cells_as_text(sum(map.typed.size for map in world.maps), world.at)
    require_wall_lines(sum(count_wall_lines(map.walls) for map in world.maps), world.at)
    story = Story(world)
    findings = check_story(story, ignore=ignore) if check else list(world.findings)
    if check and any(finding.severity == "error" for finding in findings):
        raise FindingsError(*findings)
    findings += unsupported_format(story)
    if not options.dock and not _mentions_element(world):
        remedy = Remedy(
            terminal="Type <ascii-map></ascii-map> in a passage, or give --dock bottom-right.",
            browser="Choose a dock, or type <ascii-map></ascii-map> in a passage.",
        )
        findings.append(
            make_finding(world.at, "note", "no-minimap", "Nothing shows the minimap.", remedy)
        )
    return Minimap(write_script(story, options, drawings), findings)


def _form_of(target: Path) -> Form:
    suffix = "" if target.is_dir() else suffix_of(target)
    if suffix in PAGE_SUFFIXES:
        return "page"
    if suffix in TWEE_SUFFIXES:
        return "merged"
    if suffix == ".js":
        return "script"
    if target.is_file() or suffix == ".txt":
        message = "The output is a .twee file, an .html file, a .js file or a folder."
        raise refusal(
            Location(str(target)),
            "bad-option",
            message,
            Remedy(
                terminal="Give -o another name.",
                browser="Reload the page.",
            ),
        )
    return "mirror"


def _page_to_build(world: World, form: Form) -> Document | None:
    pages = [d for d in world.documents if d.kind == "html" and not d.is_optional]
    if form == "script" or (form != "page" and not pages):
        return None
    if form == "page" and len(pages) == 1:
        return pages[0]
    message = "One published .html story builds to .html, and Twee to .twee or a folder."
    remedy = Remedy(
        terminal="Match -o to the input. Tweego or Extwee compiles Twee to HTML.",
        browser="Under Files, remove all published stories but one.",
    )
    raise refusal(world.at, "bad-option", message, remedy)


def _require_public_start(world: World) -> None:
    start = world.passages.get(Story(world).start)
    if start and start.is_private:
        message = f"The story starts at {quote(start.name)}, which is private and so is left out."
        remedy = "Remove its Twine.private tag, or start at another passage."
        raise refusal(start.at, "private-start", message, remedy)


def _private_passages(world: World) -> list[Finding]:
    """The Twine editor publishes them, so an author may not expect to lose them."""
    private = [passage for passage in world.all_passages if passage.is_private]
    if not private:
        return []
    names = listing(quote(passage.name) for passage in private)
    message = f"What is tagged Twine.private is left out: {names}."
    remedy = "Remove the tag from any passage that players should reach."
    return [Finding(private[0].at, "note", "private-passage", message, remedy)]


def _mentions_element(world: World) -> bool:
    mentions = (passage for passage in world.all_passages if "ascii-map" in passage.body)
    bodies = (script.without_block(p.body) if p.is_code else p.body for p in mentions)
    return any("ascii-map" in body for body in bodies)


def _left_out_pages(sources: Sources) -> list[Finding]:
    """A page among the sources that is a copy of the story may still have passages of its own."""
    world = sources.workspace.world
    known_names = {*world.passages, *(map.name for map in world.maps)}
    warnings = []
    for path, document in sources.workspace.documents.items():
        if document.kind != "html" or path in world.paths:
            continue
        own = (p for p in document.passages if not p.is_code and p.name not in SETTINGS_PASSAGES)
        names = [p.name for p in own if p.name not in known_names]
        if names:
            message = "This page is a compiled copy of the story, so it is left out, "
            message += f"and with it {listing(map(quote, names))}."
            remedy = "Move it out of the folder, or copy those passages into a Twee file."
            warnings.append(warning(Location(path), "left-out", message, remedy))
    return warnings
