"""All that the page shows, as it stands after a request."""

from difflib import unified_diff
from itertools import pairwise

from asciimap._changes.editable import EditableMap
from asciimap._checks.run import check_story
from asciimap._editor.author_images import image_of
from asciimap._editor.fixes import FixFinder
from asciimap._editor.floors import floor_passages, scene_of
from asciimap._editor.map_state import describe_map
from asciimap._editor.merge import Clash
from asciimap._editor.operations import Outcome
from asciimap._editor.replies import (
    DrawnReply,
    FileClash,
    FindingState,
    PassageClash,
    State,
    TextRange,
    WalkStep,
)
from asciimap._editor.session import Session
from asciimap._editor.subjects import SubjectFinder
from asciimap._formats.checksum import checksum_of
from asciimap._formats.world import World
from asciimap._model.findings import Finding, located_message
from asciimap._model.passage import Passage
from asciimap._model.text import LINE_BREAK
from asciimap._render.svg import draw_svg
from asciimap._render.theme import ThemeName
from asciimap._story.story import Story
from asciimap._twine.support import unsupported_format


def describe_state(session: Session, outcome: Outcome, theme_name: ThemeName) -> State:
    world = session.workspace.world
    story = Story(world)
    subjects = SubjectFinder(session.workspace, story)
    fixes = FixFinder(subjects)
    floors = list(floor_passages(world))
    shown = outcome.map_name if outcome.map_name in floors else next(iter(floors), None)
    editable = None if shown is None else subjects.editable(shown)
    image = image_of(session, editable) if editable else None
    findings = [*check_story(story), *unsupported_format(story)]
    if editable and image and not editable.map:  # An image with no room on it yet is no mistake.
        findings = [each for each in findings if not _is_empty_grid(each, subjects, editable)]
    return State(
        revision=session.revision,
        project=session.identifier,
        floors=floors,
        map=describe_map(editable, story, theme_name, image) if editable else None,
        below=_version_of_floor_below(world, shown),
        findings=[_describe_finding(finding, subjects, fixes) for finding in findings],
        has_story=bool(story.passages),
        draft=_version_of([p for p in world.all_passages if p.is_draft_record]),
        read_only=[document.path for document in world.documents if document.kind == "html"],
        unsaved=session.unsaved_files(),
        clashes=[
            FileClash(path, [_describe_clash(clash) for clash in clashes])
            for path, clashes in session.clashes.items()
        ],
        deleted=sorted(session.deleted),
        can_undo=session.history.can_undo,
        can_redo=session.history.can_redo,
        shift=outcome.shift,
        added=_added_line(editable, outcome) if editable else None,
        restored=list(outcome.restored),
        notice=outcome.notice,
    )


def describe_picture(
    session: Session, outcome: Outcome, shown: str | None, theme_name: ThemeName
) -> DrawnReply | None:
    """None unless the new picture can simply take the place of the one that is shown."""
    world = session.workspace.world
    if shown != outcome.map_name or shown not in floor_passages(world) or any(outcome.shift):
        return None
    editable = EditableMap(session.workspace, shown)
    if editable.map is None:
        return None
    svg = draw_svg(scene_of(world, editable.map, theme_name), grid=False, heading=False)
    return DrawnReply(svg, _added_line(editable, outcome), outcome.notice)


def _added_line(editable: EditableMap, outcome: Outcome) -> int | None:
    entries = editable.entries if outcome.added else []
    added = [line.number for line, entry in entries if entry.span.of(line.text) == outcome.added]
    return added[-1] if added else None


def _is_empty_grid(finding: Finding, subjects: SubjectFinder, editable: EditableMap) -> bool:
    is_here = subjects.subject_of(finding).map_name == editable.passage.name
    return is_here and finding.rule == "not-a-grid"


def _describe_finding(finding: Finding, subjects: SubjectFinder, fixes: FixFinder) -> FindingState:
    at, subject = finding.at, subjects.subject_of(finding)
    fix = fixes.fix_for(finding, subject)
    text_range = None
    if subject.passage and subject.passage.name == subject.map_name and subject.line >= 0:
        text_range = TextRange(
            line=subject.line,
            column=at.column - 1,
            end_line=subject.line + at.end_line - at.line,
            end_column=at.end_column - 1,
        )
    return FindingState(
        severity=finding.severity,
        rule=finding.rule,
        message=located_message(finding),
        remedy=finding.browser_remedy,
        where=f"{at.path}:{at.line}" if at.line and at.passage is None else at.path,
        map=subject.map_name,
        cells=list(subject.cells),
        range=text_range,
        walk=[_describe_step(passage, subjects.story) for passage in finding.walk],
        fix=fix.title if fix else None,
    )


def _describe_step(passage: str, story: Story) -> WalkStep:
    at = story.sole_positions.get(passage)
    if at is None:
        return WalkStep(passage, None, None)
    return WalkStep(passage, story.maps[at.map_index].name, at.cell)


def _version_of_floor_below(world: World, shown: str | None) -> str:
    floors = pairwise(floor_passages(world).values())
    return _version_of([below for below, above in floors if above.name == shown])


def _version_of(passages: list[Passage]) -> str:
    return " ".join(checksum_of(passage.body.encode(errors="replace")) for passage in passages)


def _describe_clash(clash: Clash) -> PassageClash:
    theirs, mine = (
        LINE_BREAK.split(t.rstrip("\r\n")) if t else [] for t in (clash.theirs, clash.mine)
    )
    headings = 3  # Two name the files, and one the lines of the first stretch.
    lines = list(unified_diff(theirs, mine, lineterm=""))[headings:]
    diff = [" …" if line.startswith("@@") else line for line in lines]
    return PassageClash(
        clash.passage, diff, missing_from="disk" if not theirs else "editor" if not mine else None
    )
