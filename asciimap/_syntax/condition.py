"""From the parse tree of a condition to its value and back to text, by grammars/legend.lark."""

from typing import Any, cast

from asciimap._model.conditions import ALWAYS, NEVER, Condition, Operator, Value, negation
from asciimap._syntax.quoting import read_text, write_text


def read_condition(tree: Any) -> Condition:
    """`tree` is a Lark tree of the rule `condition`, or of any rule below it."""
    first, *rest = tree.children
    match tree.data:
        case "condition":
            condition = read_condition(rest[0])
            return negation(condition) if first.type == "UNTIL" else condition
        case "any_of" | "all_of":
            parts = tuple(read_condition(part) for part in tree.children[::2])
            return Condition("or" if tree.data == "any_of" else "and", parts=parts)
        case "negation":
            return negation(read_condition(rest[0]))
        case "group":
            return read_condition(rest[0])
        case "constant":
            return ALWAYS if _read_value(first) else NEVER
        case "visited":
            return Condition("visited", read_text(rest[0]).strip())
    variable = first.removeprefix("$")
    if not rest:
        return Condition("true", variable)
    sign, *words, value = rest
    op = cast(Operator, str(sign) if sign.type == "ORDERING" else sign.type.lower())
    comparison = Condition(op, variable, _read_value(value))
    return negation(comparison) if words else comparison


def _read_value(token: Any) -> Value:
    if token.type == "TEXT":
        return read_text(token)
    if token.type == "BOOLEAN":
        return bool(token[0] in "tT")
    return float(token) if "." in token else int(token)


def write_condition(condition: Condition) -> str:
    """What follows `when`."""
    op, subject, value = condition.op, condition.subject, condition.value
    if op == "not":
        return f"not {_write_part(condition.parts[0])}"
    if op in ("and", "or"):
        return f" {op} ".join(map(_write_part, condition.parts)) or _write_plain(op == "and")
    if op == "visited":
        return f"visited {write_text(subject)}"
    if value is None:
        return f"${subject}"
    return f"${subject} {op} {write_text(value) if isinstance(value, str) else _write_plain(value)}"


def _write_part(part: Condition) -> str:
    return f"({write_condition(part)})" if part.op in ("and", "or") else write_condition(part)


def _write_plain(value: bool | float) -> str:
    return f"{value:.15f}".rstrip("0").rstrip(".") if type(value) is float else str(value).lower()
