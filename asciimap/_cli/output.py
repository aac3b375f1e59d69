"""Results go to standard output or a file, and messages to standard error."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO

import click

from asciimap._cli.progress import paused
from asciimap._model.findings import Finding, Location, located_message, printable

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTEXT = 24
_LONGEST_UNDERLINE = 48
_MOST_MESSAGES = 50


def emit(result: str | bytes) -> None:
    """Write a result to standard output exactly as it is, in UTF-8."""
    unwritten = memoryview(_as_bytes(result))
    with paused():
        while unwritten:  # An unbuffered stream may take only a part.
            unwritten = unwritten[sys.stdout.buffer.write(unwritten) :]
        sys.stdout.buffer.flush()


def deliver(
    result: str | bytes, output: Path | None, inputs: Iterable[str], *, force: bool
) -> None:
    """Write a result to the file that `-o` named or, without one, to standard output."""
    if output is None:
        emit(result)
        return
    # These are imported here because printing needs neither, and start-up time counts.
    from asciimap._workspace.guard import write_outputs
    from asciimap._workspace.outputs import Output

    report(write_outputs([Output(output, _as_bytes(result))], inputs, force=force))


def say(message: str) -> None:
    """Tell the user what happened."""
    with paused():
        click.echo(printable(message), err=True)


def report(findings: Sequence[Finding]) -> None:
    """Print problems that are not the command's result."""
    if findings:
        show(findings[:_MOST_MESSAGES], sys.stderr)
    if len(findings) > _MOST_MESSAGES:
        say(f"... and {len(findings) - _MOST_MESSAGES:,} more.")


def show(findings: Iterable[Finding], stream: TextIO) -> None:
    """One line for each finding; on a terminal, with its source line underlined."""
    describe = _illustrated if stream.isatty() else str
    plain = False if os.environ.get("NO_COLOR") else None
    with paused():
        for finding in findings:
            click.echo(describe(finding), stream, color=plain)


def location_fields(at: Location) -> dict[str, str | int]:
    """For a JSON report. In a published page, lines count within the passage."""
    fields: dict[str, str | int] = {
        "path": at.path,
        "line": at.line,
        "column": at.column,
        "end_line": at.end_line,
        "end_column": at.end_column,
    }
    return fields if at.passage is None else fields | {"passage": at.passage}


def _as_bytes(result: str | bytes) -> bytes:
    return result.encode(errors="backslashreplace") if isinstance(result, str) else result


def _illustrated(finding: Finding) -> str:
    from rich.cells import cell_len

    at, color = finding.at, _COLORS[finding.severity]
    label = click.style(f"{finding.severity} {finding.rule}", color, bold=True)
    where = click.style(printable(str(at)), bold=True)
    lines = [f"{where}: {label}: {printable(located_message(finding))}"]
    if at.excerpt:
        column = at.column - 1
        before = printable(at.excerpt[max(0, column - _CONTEXT) : column])
        end = at.end_column - 1 if at.end_line == at.line else len(at.excerpt)
        end = min(end if at.end_line else column + 1, column + _LONGEST_UNDERLINE)
        inside = printable(at.excerpt[column:end])
        after = printable(at.excerpt[end : end + _CONTEXT])
        underline = click.style("^" * max(1, cell_len(inside)), color, bold=True)
        lines.append(f"{at.line:>6} | {before}{inside}{after}")
        lines.append(f"{'':>6} | {' ' * cell_len(before)}{underline}")
    if finding.remedy:
        lines.append(f"{'':>6} = {printable(finding.remedy)}")
    return "\n".join(lines) + "\n"
