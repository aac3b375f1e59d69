"""Results go to standard output or a file, and messages to standard error."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

import click

from asciimap._model.findings import Finding, printable

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTEXT = 36
_MOST_MESSAGES = 50


def emit(result: str | bytes, output: Path | None = None) -> None:
    """Write a result exactly as it is, in UTF-8, to a file or to standard output."""
    data = result.encode(errors="backslashreplace") if isinstance(result, str) else result
    if output is None:
        unwritten = memoryview(data)
        while unwritten:  # An unbuffered stream may take only a part.
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()
    else:
        from asciimap._formats.documents import protect_story
        from asciimap._formats.files import write_files

        protect_story(output, result if isinstance(result, str) else "")
        write_files({output: data})


def say(message: str) -> None:
    """Tell the user what happened."""
    click.echo(printable(message), err=True)


def report(findings: Sequence[Finding]) -> None:
    """Print problems that are not the command's result."""
    show(findings[:_MOST_MESSAGES], sys.stderr)
    if len(findings) > _MOST_MESSAGES:
        say(f"... and {len(findings) - _MOST_MESSAGES:,} more.")


def show(findings: Iterable[Finding], stream: TextIO) -> None:
    """One line for each finding; on a terminal, with the source line and a pointer."""
    describe = _illustrated if stream.isatty() else str
    plain = False if os.environ.get("NO_COLOR") else None
    for finding in findings:
        click.echo(describe(finding), stream, color=plain)


def _illustrated(finding: Finding) -> str:
    from rich.cells import cell_len

    at, severity, rule, message, remedy = finding
    label = click.style(f"{severity} {rule}", _COLORS[severity], bold=True)
    lines = [f"{click.style(printable(str(at)), bold=True)}: {label}: {printable(message)}"]
    if at.excerpt:
        column = at.column - 1
        before = printable(at.excerpt[max(0, column - _CONTEXT) : column])
        after = printable(at.excerpt[column : column + _CONTEXT])
        pointer = " " * cell_len(before) + click.style("^", _COLORS[severity], bold=True)
        lines += [f"{at.line:>6} | {before}{after}", f"{'':>6} | {pointer}"]
    if remedy:
        lines.append(f"{'':>6} = {printable(remedy)}")
    return "\n".join(lines) + "\n"
