"""Series: the sets of templates in an icon, found by their states' names, and cut in place.

A series is the states whose names are one prefix and a number: water0, water17 and so on.
"""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from asciimap._model.findings import (
    AsciimapError,
    Finding,
    Location,
    error,
    listing,
    quote,
    refusal,
    suggest,
    warning,
)
from asciimap._tiles.cutting.dmi import Icon, IconState, Settings, readable_name
from asciimap._tiles.images import Pixels
from asciimap._tiles.joining.joins import require_kind, states_of
from asciimap._tiles.tilesets.templates import REQUIRED, STRIP, Seam, Templates

Kinds = Mapping[str, int | None]
"""The kind for each series by its name, or None to leave it as it is."""

_Positions = Mapping[int, int]
"""For each number that follows a prefix, the position of that state in the icon."""


class Series(Struct, frozen=True):
    prefix: str
    templates: Templates
    kind: int
    settings: Settings
    positions: _Positions
    is_movement: bool

    @property
    def name(self) -> str:
        return readable_name(self.prefix)

    @property
    def images_per_state(self) -> int:
        frames, directions = self.templates.drawn[0].shape[:2]
        return int(frames * directions)

    def still_tiles(self) -> dict[int, Pixels]:
        """The tile of each state, in the first frame and direction."""
        return {state: self.templates.tile(state)[0, 0] for state in states_of(self.kind)}


class _Group(Struct, frozen=True):
    """Numbered states with one prefix, which may or may not be a series."""

    prefix: str
    is_movement: bool
    positions: _Positions


def find_series(
    icon: Icon,
    at: Location,
    *,
    default_kind: int | None,
    kinds: Kinds,
    seam: tuple[int, int] | None,
) -> tuple[list[Series], list[Finding]]:
    """The series to cut. One that `kinds` does not name takes the default, or its natural kind."""
    checked_seam = Seam.within(icon.size, seam, at)
    groups = _find_groups(icon)
    _require_known(kinds, [readable_name(group.prefix) for group in groups], at)
    found = []
    findings = []
    for group in groups:
        name = readable_name(group.prefix)
        numbers = set(group.positions)
        is_requested = name in kinds
        if (is_requested and kinds[name] is None) or _is_part_of_another(group, groups):
            continue
        missing = [template for template in REQUIRED if template not in numbers]
        if missing:
            problem = _missing_templates_error(name, missing, at)
            if is_requested:
                raise AsciimapError(problem)
            # A group that has other numbers too was probably never meant as a series.
            if numbers <= set(STRIP):
                findings.append(replace(problem, severity="warning"))
            continue
        series = _read_series(icon, group, checked_seam, at)
        if not is_requested and not numbers <= {*STRIP, *states_of(series.kind)}:
            message = f"{quote(name)} is left alone: its numbers are not those of a join."
            remedy = f"To cut it all the same, give --join {name}={series.kind}."
            findings.append(warning(at, "not-a-series", message, remedy))
            continue
        kind = kinds.get(name) or default_kind or series.kind
        require_kind(kind)
        found.append(replace(series, kind=kind))
    if not found and not kinds:
        remedy = "Name four or more states 0, 17, 68, 85 and 255, or water0, water17 and so on."
        nothing = error(at, "missing-template", "No series has all its templates.", remedy)
        raise AsciimapError(*findings, nothing)
    return found, findings


def cut_icon(icon: Icon, all_series: list[Series]) -> Icon:
    """The icon with each series, whole, where the first of its states was."""
    positions = {(state.name, state.is_movement): n for n, state in enumerate(icon.states)}
    # What stands at each position in the result: the old state, nothing, or a whole series.
    slots = [[state] for state in icon.states]
    for series in all_series:
        replaced = [
            position
            for number, position in series.positions.items()
            if _is_replaced(series, number)
        ]
        own_unnumbered = positions.get((series.prefix, series.is_movement))
        if own_unnumbered is None:
            unnumbered = _unnumbered_state(series)
        else:
            unnumbered = icon.states[own_unnumbered]
            replaced.append(own_unnumbered)
        for position in replaced:
            slots[position] = []
        slots[min(replaced)] = [unnumbered, *_numbered_states(series)]
    return replace(icon, states=tuple(state for slot in slots for state in slot))


def check_replaced_states(icon: Icon, series: Series, at: Location) -> Iterator[Finding]:
    """A warning if cutting replaces states that were drawn or retouched by hand."""
    names = [
        f"{series.name}{number}"
        for number, position in series.positions.items()
        if number not in STRIP
        and _is_replaced(series, number)
        and not np.array_equal(icon.states[position].images, series.templates.tile(number))
    ]
    if names:
        message = f"The result has new cuts in place of {listing(names)}."
        remedy = f"To keep them, give --join {series.name}=none."
        yield warning(at, "replaced-state", message, remedy)


def _is_replaced(series: Series, number: int) -> bool:
    """Whether a numbered state is a template, is cut now, or is left from an earlier cut."""
    return (
        number in STRIP
        or number in states_of(series.kind)
        or number in states_of(series.templates.natural_kind)
    )


def _unnumbered_state(series: Series) -> IconState:
    """The state, named by the prefix alone, that stands for the whole series."""
    # Kinds 13 and 15 have no tile that stands alone, so they show the surrounded one.
    shown = 0 if 0 in states_of(series.kind) else 255
    return IconState(series.prefix, series.settings, series.templates.tile(shown))


def _numbered_states(series: Series) -> Iterator[IconState]:
    for state in states_of(series.kind):
        yield IconState(f"{series.prefix}{state}", series.settings, series.templates.tile(state))


def _find_groups(icon: Icon) -> list[_Group]:
    """The groups of numbered states that have at least two of the required templates."""
    numbered: dict[tuple[str, bool], dict[int, int]] = {}
    for position, state in enumerate(icon.states):
        for prefix, number in _prefixes_and_numbers(state.name):
            positions = numbered.setdefault((prefix, state.is_movement), {})
            if number < 256:
                positions.setdefault(number, position)
    return [
        _Group(prefix, is_movement, positions)
        for (prefix, is_movement), positions in numbered.items()
        if len(set(positions) & set(REQUIRED)) >= 2
    ]


def _prefixes_and_numbers(name: str) -> Iterator[tuple[str, int]]:
    """Each way to split a name. A prefix may end in a digit, so wall217 may be wall2 and 17."""
    for length in (1, 2, 3):
        prefix, digits = name[:-length], name[-length:]
        is_number = digits.isascii() and digits.isdigit()
        if is_number and (digits == "0" or not digits.startswith("0")):
            yield prefix, int(digits)


def _is_part_of_another(group: _Group, groups: Iterable[_Group]) -> bool:
    """Whether a group only arises from splitting names wrongly, as a1 does among a0 to a255."""
    if not group.prefix[-1:].isdigit():
        return False
    own = set(group.positions.values())
    return any(own < set(other.positions.values()) for other in groups)


def _read_series(icon: Icon, group: _Group, seam: Seam, at: Location) -> Series:
    """A group that has all the required templates, as a series of its natural kind."""
    states = {
        template: icon.states[group.positions[template]]
        for template in STRIP
        if template in group.positions
    }
    largest = max(states.values(), key=lambda state: state.images.size)
    drawn = {}
    for template, state in states.items():
        try:
            # A still template, or one that faces one way, serves for every frame or direction.
            drawn[template] = np.broadcast_to(state.images, largest.images.shape)
        except ValueError:
            message = f"{_describe_images(state)}, but {_describe_images(largest)}."
            remedy = "Give the templates the same frames and directions."
            raise refusal(at, "uneven-templates", message, remedy) from None
    templates = Templates(drawn, seam)
    return Series(
        prefix=group.prefix,
        templates=templates,
        kind=templates.natural_kind,
        settings=largest.settings,
        positions=group.positions,
        is_movement=group.is_movement,
    )


def _describe_images(state: IconState) -> str:
    frames, directions = state.images.shape[:2]
    return f"{quote(readable_name(state.name))} has frames = {frames} and dirs = {directions}"


def _missing_templates_error(name: str, missing: list[int], at: Location) -> Finding:
    names = listing(quote(f"{name}{template}") for template in missing)
    message = f"The series {quote(name)} cannot be cut without {names}."
    return error(at, "missing-template", message, "Templates 0, 17, 68 and 85 are required.")


def _require_known(kinds: Kinds, names: list[str], at: Location) -> None:
    for name in kinds:
        if name not in names:
            known = f"It has {listing(map(quote, names))}." if names else "It has none."
            message = f"There is no series {quote(name)} in this file."
            raise refusal(at, "unknown-series", message, suggest(name, names, known))
