"""Run every rule and put the findings in order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from asciimap._checks import (
    compass,
    conditions,
    gaps,
    grid,
    legend,
    links,
    passages,
    play,
    playthroughs,
    references,
    words,
)
from asciimap._checks.rules import ManyFindings, require_rules
from asciimap._formats.defaults import read_defaults
from asciimap._formats.world import Document, MapSource, World
from asciimap._model.findings import AsciimapError, Finding, Remedy, make_finding
from asciimap._story.story import Story

SUMMARY_REMEDY = Remedy(
    terminal="Give --all to list them.",
    browser="They are listed once there are fewer.",
)
"""Marks the finding that stands for many others."""

_MOST_IN_FULL = 100
_SAMPLE_SIZE = 10
_MISREADINGS = ("bit-order", "doubtful-grid")
"""After these findings the walls mean nothing, so the rules about walls stay quiet."""


def check(world: World, *, ignore: Iterable[str] = (), summarize: bool = True) -> list[Finding]:
    """Every mistake, in the order of the files.

    Where a rule has over 100 findings in a file, `summarize` keeps ten of them
    and adds one that counts the rest.
    """
    return check_story(Story(world), ignore=ignore, summarize=summarize)


def check_story(
    story: Story, *, ignore: Iterable[str] = (), summarize: bool = True
) -> list[Finding]:
    ignored = set(ignore)
    require_rules(ignored)
    by_file_and_rule: dict[tuple[str, str], list[ManyFindings]] = defaultdict(list)
    for found in _run_rules(story):
        many = found if isinstance(found, ManyFindings) else ManyFindings(1, [found])
        rest = iter(many.findings)
        first = next(rest, None)
        if first and first.rule not in ignored:
            alike = by_file_and_rule[first.at.path, first.rule]
            alike.append(ManyFindings(many.total, chain([first], rest)))
    shown = [f for alike in by_file_and_rule.values() for f in _shown(alike, summarize=summarize)]
    return _in_file_order(story.world, shown)


def _shown(alike: list[ManyFindings], *, summarize: bool) -> Iterable[Finding]:
    total = sum(many.total for many in alike)
    findings = chain.from_iterable(many.findings for many in alike)
    if not summarize or total <= _MOST_IN_FULL:
        return findings
    *sample, last = islice(findings, _SAMPLE_SIZE + 1)
    message = f"{total - _SAMPLE_SIZE:,} more like this start here."
    return [*sample, make_finding(last.at, last.severity, last.rule, message, SUMMARY_REMEDY)]


def _in_file_order(world: World, findings: list[Finding]) -> list[Finding]:
    files = {path: index for index, path in enumerate(world.paths)}
    passages = {name: index for index, name in enumerate(world.passages if findings else ())}

    def position(finding: Finding) -> tuple[int, int, int, int]:
        at = finding.at
        return files.get(at.path, len(files)), passages.get(at.passage or "", 0), at.line, at.column

    return sorted(findings, key=position)


def _run_rules(story: Story) -> Iterator[Finding | ManyFindings]:
    world = story.world
    yield from world.findings
    misread = {finding.at.path for finding in world.findings if finding.rule in _MISREADINGS}
    for document in world.documents:
        for source in document.sources:
            if document.path not in misread:
                yield from grid.one_sided_wall(source.map)
            yield from _run_map_rules(document, source)
    try:
        read_defaults(world)
    except AsciimapError as failure:
        yield from failure.findings
    yield from words.bad_words(story)
    yield from passages.duplicate_names(story)
    yield from passages.bad_story_data(story)
    yield from links.dead_links(story)
    yield from links.orphan_passages(story)
    yield from references.displayed_maps(story)
    yield from references.unknown_stairs(story)
    yield from compass.compass_links(story)
    yield from conditions.unknown_variables(story)
    yield from conditions.unknown_passages(story)
    yield from gaps.missing_passage(story)
    yield from gaps.missing_link(story)
    if not misread:
        yield from play.play(story)
    yield from playthroughs.playthroughs(story)


def _run_map_rules(document: Document, source: MapSource) -> Iterator[Finding | ManyFindings]:
    if source.format == "hex":
        yield from grid.ragged_row(source.map)
        if document.kind != "plain":
            yield from grid.trimmed_indent(source.map)
    if source.legend:
        yield from legend.undeclared_glyph(source.map)
    if source.map.image_finding:
        yield source.map.image_finding
    yield from legend.unused_room(source.map)
    yield from legend.split_room(source.map)
