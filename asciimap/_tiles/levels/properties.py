"""What an object says of a legend's entry. A flag tells how things are in a new game."""

import json
from collections.abc import Mapping

from asciimap._model.conditions import NEW_GAME, Condition
from asciimap._model.features import Gate, Room
from asciimap._tiles.tilesets.traits import Property

Values = Mapping[str, Property | Condition | None]


def properties(values: Values) -> dict[str, Property]:
    """Leave out what is unset, and spell conditions as a legend does."""
    return {
        key: _spelled(value) if isinstance(value, Condition) else value
        for key, value in values.items()
        if value is not None
    }


def room_values(room: Room) -> Values:
    return {
        "passage": room.passage,
        "color": room.color.hex if room.color else None,
        "secret": room.secret and NEW_GAME.satisfies(room.secret_when),
        "secret_when": room.secret_when,
    }


def gate_values(gate: Gate) -> Values:
    return {
        "locked": gate.is_locked and NEW_GAME.satisfies(gate.locked_when),
        **dict(zip(("key", "second_key"), gate.keys, strict=False)),
        "secret": gate.is_secret_in(NEW_GAME),
        "one_way": gate.one_way,
        "locked_when": gate.locked_when,
        "secret_when": gate.secret_when,
        "present_when": gate.present_when,
    }


def _spelled(condition: Condition) -> str:
    match condition.op:
        case "and" | "or" if not condition.parts:
            return json.dumps(NEW_GAME.satisfies(condition))
        case "and" | "or":
            return f" {condition.op} ".join(map(_operand, condition.parts))
        case "not":
            return f"not {_operand(condition.parts[0])}"
        case "visited":
            return f"visited {json.dumps(condition.subject, ensure_ascii=False)}"
        case "true":
            return f"${condition.subject}"
    return f"${condition.subject} {condition.op} {json.dumps(condition.value, ensure_ascii=False)}"


def _operand(condition: Condition) -> str:
    return f"({_spelled(condition)})" if condition.op in ("and", "or") else _spelled(condition)
