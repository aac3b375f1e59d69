"""The remedies that are certain enough to apply with one click."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from msgspec import Struct

from asciimap._changes import entries, passages
from asciimap._changes.rooms import room_entry
from asciimap._checks.gaps import MissingLink, locate_passage, ways_without_links
from asciimap._checks.run import SUMMARY_REMEDY, check_story
from asciimap._editor.canvas import Canvas
from asciimap._editor.subjects import Subject, SubjectFinder
from asciimap._editor.ways import door_entry
from asciimap._model.features import NO_ROOM, Room
from asciimap._model.findings import Finding, Location, quote, refusal
from asciimap._model.grid import Side, beyond
from asciimap._model.map import Map
from asciimap._story.exits import Exit
from asciimap._story.story import Story
from asciimap._story.text import linkable
from asciimap._syntax.twee import parse_twee, write_passage
from asciimap._twine.scaffold import scaffold
from asciimap._workspace.workspace import Edits, Workspace


class Fix(Struct, frozen=True):
    title: str
    edits: Callable[[], Edits]
    """They are worked out only for the fix that is chosen."""


def apply_fix(workspace: Workspace, finding_index: int) -> Workspace:
    story = Story(workspace.world)
    findings = check_story(story)
    subjects = SubjectFinder(workspace, story)
    if 0 <= finding_index < len(findings):
        finding = findings[finding_index]
        if fix := FixFinder(subjects).fix_for(finding, subjects.subject_of(finding)):
            return workspace.with_edits(fix.edits())
    raise refusal(workspace.world.at, "bad-edit", "That finding has no fix.", "Mend it by hand.")


class FixFinder:
    def __init__(self, subjects: SubjectFinder) -> None:
        self.subjects = subjects
        self.workspace = subjects.workspace
        self.story = subjects.story

    def fix_for(self, finding: Finding, subject: Subject) -> Fix | None:
        find = {
            "undeclared-glyph": self._declare_glyph,
            "link-through-wall": self._add_door,
            "missing-passage": self._write_passage,
            "dead-link": self._write_passage,
            "missing-link": self._write_links,
        }.get(finding.rule)
        is_summary = finding.browser_remedy == SUMMARY_REMEDY.browser
        return find(finding, subject) if find and subject.passage and not is_summary else None

    def _declare_glyph(self, finding: Finding, subject: Subject) -> Fix | None:
        glyph, map_name = finding.at.excerpt[finding.at.column - 1], subject.map_name or ""
        entry = room_entry(glyph, f"Room {glyph}")
        return Fix(
            f"Declare {glyph} as a room", lambda: entries.add_entry(self.workspace, map_name, entry)
        )

    def _add_door(self, finding: Finding, subject: Subject) -> Fix | None:
        """Only where the two rooms share a wall on that side, and it has no door yet."""
        link = self._links_by_location.get(finding.at)
        side = link.bearing.side if link and link.bearing else None
        if not (link and side and link.source and link.target):
            return None
        source, target = (self.story.sole_positions[n] for n in (link.source, link.target))
        map = self.story.maps[source.map_index]
        if not (source.room and target.room) or _has_door(map, source.room, target.room, side):
            return None
        faces_target = beyond(map.room_numbers, side, NO_ROOM) == target.room.number
        edge = np.flatnonzero((map.room_numbers == source.room.number) & faces_target)
        if not len(edge):
            return None

        def edits() -> Edits:
            cell = map.cell(edge[(len(edge) - 1) // 2])
            entry = door_entry(Canvas(self.workspace, map.name), cell, side)
            return entries.add_entry(self.workspace, map.name, entry)

        return Fix("Add the door", edits)

    def _write_passage(self, finding: Finding, subject: Subject) -> Fix | None:
        """A room's passage comes with its links. It goes into the file that holds the story."""
        at = finding.at
        link = self._links_by_location.get(finding.at)
        rooms = (room for _, room in self.story.rooms if locate_passage(room) == at)
        scenes = (scene for _, room in self.story.rooms for scene in room.scenes if scene.at == at)
        names = [link.target] if link and link.target else [scene.name for scene in scenes]
        names += [linkable(room.passage) for room in rooms]
        if not names or names[0] in self.story.world.passages or self._story_file is None:
            return None
        name, path = names[0], self._story_file

        def edits() -> Edits:
            twee = "" if link else scaffold(self.workspace.world)
            written = (p.span.of(twee) for p in parse_twee(twee, "") if p.name == name)
            return passages.add_passages(
                self.workspace, path, next(written, write_passage(name, ""))
            )

        return Fix(f"Write the passage {quote(name)}", edits)

    def _write_links(self, finding: Finding, subject: Subject) -> Fix | None:
        story = self.story
        links = self._missing_links.get(finding.at, ())
        lines = {story.passages[link.source]: link.twee for link in links}
        if not lines or any(passage.container == "html" for passage in lines):
            return None
        title = "Write the link" if len(lines) == 1 else "Write both links"
        return Fix(
            title, lambda: passages.append_lines(self.workspace, lines, story.format.line_break)
        )

    @cached_property
    def _links_by_location(self) -> dict[Location, Exit]:
        """Each by where it stands, and by where its target is named."""
        graph = self.story.graph
        exits = [exit for exit in graph.exits if exit.bearing or graph.problem_with(exit)]
        return {at: e for e in exits for at in (graph.locate(e), graph.locate_target(e))}

    @cached_property
    def _story_file(self) -> str | None:
        """That of the story's last passage, unless the story is a published page."""
        *_, last = None, *self.story.passages.values()
        return last.path if last and last.container == "twee" else None

    @cached_property
    def _missing_links(self) -> dict[Location, list[MissingLink]]:
        return {each.way.origin.at: links for each, links in ways_without_links(self.story)}


def _has_door(map: Map, source: Room, target: Room, side: Side) -> bool:
    faces = (face for door in map.doors for face in door.faces)
    return any(
        way is side and map.room_at(cell) is source and map.room_at(cell.toward(way)) is target
        for cell, way in faces
    )
