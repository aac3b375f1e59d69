"""Write a legend's conditions, and the variables that they read, in each story format's code."""

import json
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from asciimap._model.conditions import Condition


class CodeStyle(Struct, frozen=True, kw_only=True):
    """A format's way to say each thing. `{}` stands for its parts."""

    variable: str
    part: str
    """Of an object, which may be unset."""
    is_true: str = "{}"
    equals: str = "{} === {}"
    has: str = "{}?.includes({})"
    visited: str
    negation: str = "!({})"
    both: str = " && "
    either: str = " || "
    guarded: str
    """From a test and a link."""
    setting: str
    """It makes a variable true."""
    after_settings: str = ""

    def guard(self, condition: Condition, link: str) -> str:
        return self.guarded.format(self._test(condition), link)

    def settings(self, variables: Iterable[str]) -> str:
        """For the top of a passage."""
        code = "".join(map(self.setting.format, variables))
        return code and code + self.after_settings

    def _test(self, condition: Condition) -> str:
        op, value = condition.op, json.dumps(condition.value, ensure_ascii=False)
        if op == "not":
            return self.negation.format(self._test(condition.parts[0]))
        if op in ("and", "or"):
            parts = (
                self._test(p) if p.op in ("true", "not") else f"({self._test(p)})"
                for p in condition.parts
            )
            return (self.both if op == "and" else self.either).join(parts) or json.dumps(
                op == "and"
            )
        if op == "visited":
            return self.visited.format(json.dumps(condition.subject, ensure_ascii=False))
        root, *keys = condition.subject.split(".")
        subject = self.variable.format(root) + "".join(map(self.part.format, keys))
        forms = {"true": self.is_true, "is": self.equals, "has": self.has}
        return forms.get(op, f"{{}} {op} {{}}").format(subject, value)


SUGARCUBE = CodeStyle(
    variable="${}",
    part="?.{}",
    equals="{} is {}",
    visited="hasVisited({})",
    negation="not ({})",
    both=" and ",
    either=" or ",
    guarded="<<if {}>>{}<</if>>",
    setting="<<set ${} to true>>",
)
HARLOWE = CodeStyle(
    variable="${}",
    part="'s {}",
    is_true="{} is true",
    equals="{} is {}",
    has="{} contains {}",
    visited="(history:) contains {}",
    negation="(not ({}))",
    both=" and ",
    either=" or ",
    guarded="(if: {})[ {} ]",
    setting="(set: ${} to true)",
)
CHAPBOOK = CodeStyle(
    variable="engine.state.get('{}')",  # A bare name is an error until it has been set.
    part="?.{}",
    visited="trail.includes({})",
    guarded="[if {}]\n{}\n[continue]",
    setting="{}: true\n",
    after_settings="--\n",
)
SNOWMAN = CodeStyle(
    variable="s.{}",
    part="?.{}",
    visited="hasVisited({})",
    guarded="<% if ({}) {{ %>{}<% }} %>",
    setting="<% s.{} = true %>",
)


def harlowe_starting_values(tests: Iterable[Condition]) -> str:
    """In Harlowe it is an error to look into an array or a datamap that has not been set."""
    values: dict[str, Any] = {}
    for test in tests:
        if test.op == "has" or (test.op != "visited" and "." in test.subject):
            *parents, last = test.subject.split(".")
            holder = values
            for parent in parents:
                holder = holder[parent] = (
                    holder[parent] if isinstance(holder.get(parent), dict) else {}
                )
            holder.setdefault(last, [] if test.op == "has" else 0)
    return "\n".join(f"(set: ${name} to {_harlowe_value(each)})" for name, each in values.items())


def _harlowe_value(value: object) -> str:
    if isinstance(value, dict):
        return (
            f"(dm: {', '.join(f'{json.dumps(k)}, {_harlowe_value(v)}' for k, v in value.items())})"
        )
    return "(a:)" if value == [] else str(value)
