"""The names of the rules, and how bad it is to break each. docs/check.md explains them."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from asciimap._model.findings import (
    NOWHERE,
    Finding,
    Location,
    Remedy,
    Severity,
    make_finding,
    quote,
    refusal,
    suggest,
)

RULES: dict[str, Severity] = {
    "one-sided-wall": "warning",
    "ragged-row": "warning",
    "trimmed-indent": "warning",
    "not-a-grid": "warning",
    "untagged-map": "warning",
    "doubtful-grid": "warning",
    "invisible-character": "warning",
    "water-as-void": "warning",
    "bit-order": "warning",
    "unknown-wall": "warning",
    "open-edge": "warning",
    "bad-entry": "error",
    "unknown-room": "error",
    "impossible-door": "error",
    "outside-map": "error",
    "undeclared-glyph": "warning",
    "unused-room": "warning",
    "split-room": "warning",
    "unobtainable-key": "error",
    "unreachable": "warning",
    "no-way-back": "warning",
    "unknown-map": "error",
    "bad-highlight": "error",
    "link-through-wall": "error",
    "wrong-direction": "error",
    "duplicate-map": "error",
    "duplicate-passage": "warning",
    "bad-story-data": "warning",
    "dead-link": "warning",
    "orphan-passage": "warning",
    "never-opens": "warning",
    "unreachable-ending": "warning",
    "trap": "warning",
    "lock-mismatch": "warning",
    "bad-defaults": "error",
    "missing-picture": "error",
    "bad-picture": "error",
    "bad-words": "warning",
    "edited-build": "error",
    "missing-passage": "warning",
    "missing-link": "warning",
    "unknown-variable": "warning",
    "unknown-passage": "warning",
    # These are found by `build`, `scaffold` and `draft`, and not by `check`.
    "left-out": "warning",
    "unsupported-format": "warning",
    "no-minimap": "note",
    "private-passage": "note",
    "shared-passage": "warning",
    "not-in-story": "warning",
}


class ManyFindings(Struct, frozen=True):
    """Findings of one rule in one file that may run to millions, so are made on demand."""

    total: int
    findings: Iterable[Finding]


def finding(rule: str, at: Location, message: str, remedy: str | Remedy) -> Finding:
    return make_finding(at, RULES[rule], rule, message, remedy)


def require_rules(names: Iterable[str]) -> None:
    for name in sorted(set(names) - set(RULES)):
        remedy = suggest(name, RULES, "") or Remedy(
            terminal="`asciimap check --help` lists the rules.", browser="Reload the page."
        )
        raise refusal(NOWHERE, "bad-option", f"There is no rule {quote(name)}.", remedy)


def without_ignored(findings: Iterable[Finding], ignore: Collection[str]) -> list[Finding]:
    require_rules(ignore)
    return [found for found in findings if found.rule not in ignore]
