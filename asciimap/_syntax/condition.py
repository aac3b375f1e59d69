"""From the parse tree of a condition to its value. grammars/legend.lark defines it."""

from typing import Any, cast

from asciimap._model.conditions import ALWAYS, NEVER, Condition, Operator, Value, negation
from asciimap._syntax.quoting import read_text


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
