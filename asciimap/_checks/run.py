"""Run every rule and put the findings in order."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from asciimap._checks import compass, displays, gaps, grid, legend, play
from asciimap._checks.rules import RULES, Flood
from asciimap._checks.story import Story
from asciimap._formats.defaults import read_defaults
from asciimap._model.findings import NOWHERE, AsciimapError, Finding, quote, refusal, suggest
from asciimap._model.world import World

_MOST_IN_FULL = 100
_SAMPLE = 10


def check(world: World, *, ignore: Iterable[str] = (), summarize: bool = True) -> list[Finding]:
    """Every mistake, in the order of the files.

    Where a rule has over 100 findings in a file, `summarize` keeps ten of them
    and adds one that counts the rest.
    """
    return check_story(Story(world), ignore, summarize)


def check_story(story: Story, ignore: Iterable[str], summarize: bool = True) -> list[Finding]:
    world, ignored = story.world, set(ignore)
    for rule in sorted(ignored - set(RULES)):
        remedy = suggest(rule, RULES, "`asciimap check --help` lists the rules.")
        raise refusal(NOWHERE, "bad-option", f"There is no rule {quote(rule)}.", remedy)
    floods: dict[tuple[str, str], list[Flood]] = defaultdict(list)
    for found in _run_rules(story):
        total, findings = found if isinstance(found, Flood) else (1, [found])
        rest = iter(findings)
        if (first := next(rest, None)) and first.rule not in ignored:
            floods[first.at.path, first.rule].append(Flood(total, chain([first], rest)))
    order = {document.path: number for number, document in enumerate(world.documents)}
    shown = chain.from_iterable(_shown(alike, summarize) for alike in floods.values())
    return sorted(shown, key=lambda finding: (order[finding.at.path], *finding.at[1:3]))


def _shown(floods: list[Flood], summarize: bool) -> Iterable[Finding]:
    total = sum(flood.total for flood in floods)
    findings = chain.from_iterable(flood.findings for flood in floods)
    if not summarize or total <= _MOST_IN_FULL:
        return findings
    *sample, last = islice(findings, _SAMPLE + 1)
    message = f"{total - _SAMPLE:,} more like this start here."
    return [*sample, last._replace(message=message, remedy="Give --all to list them.")]


def _run_rules(story: Story) -> Iterator[Finding | Flood]:
    world = story.world
    yield from world.findings
    misread = {f.at.path for f in world.findings if f.rule in ("bit-order", "stray-cells")}
    for document in world.documents:
        for drawing in document.drawings:
            map = drawing.map
            if document.path not in misread:
                yield from grid.one_sided_wall(map)
            if drawing.is_grid:
                yield from grid.ragged_row(map)
            if drawing.is_grid and document.kind != "map":
                yield from grid.trimmed_indent(map)
            if drawing.has_legend:
                yield from legend.undeclared_glyph(map)
            yield from legend.unused_room(map)
            yield from legend.split_room(map)
    try:
        read_defaults(world)
    except AsciimapError as failure:
        yield from failure.findings
    yield from displays.duplicate_map(story)
    yield from displays.displayed_maps(story)
    yield from displays.unknown_stairs(story)
    yield from compass.compass_links(story)
    yield from gaps.missing_passage(story)
    yield from gaps.missing_link(story)
    if not misread:
        yield from play.play(story)
