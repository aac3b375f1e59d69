"""Warnings about a `--set` or a `--visited` that is probably mistyped."""

from collections.abc import Iterable

from asciimap._formats.world import World
from asciimap._model.findings import NOWHERE, Finding, quote, suggest, warning


def unknown_names(world: World, variables: Iterable[str], visited: Iterable[str]) -> list[Finding]:
    used = [variable for map in world.maps for variable in map.room_variables]
    passages = list(world.passages)
    for room in (room for map in world.maps for room in map.rooms):
        passages += [room.passage, *(scene.name for scene in room.scenes)]
    for map in world.maps:
        for test in (test for condition in map.conditions() for test in condition.tests()):
            (passages if test.op == "visited" else used).append(test.subject)

    findings = []
    for name in dict.fromkeys(variable.removeprefix("$") for variable in variables):
        if not any(_overlap(name, other) for other in used):
            remedy = suggest(name, used, "It changes nothing in the picture.")
            message = f"No map uses the variable {quote(name)}."
            findings.append(warning(NOWHERE, "bad-option", message, remedy))
    for name in dict.fromkeys(visited):
        if name not in passages:
            remedy = suggest(name, passages, "It changes nothing in the picture.")
            message = f"There is no passage named {quote(name)}."
            findings.append(warning(NOWHERE, "bad-option", message, remedy))
    return findings


def _overlap(one: str, other: str) -> bool:
    """Whether two variables are the same, or one is a part of the other, as `npc.cook` of `npc`."""
    return f"{one}.".startswith(f"{other}.") or other.startswith(f"{one}.")
