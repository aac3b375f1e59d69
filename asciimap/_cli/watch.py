"""`--watch`: do a job again whenever its input is saved."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from asciimap._cli.output import report, say
from asciimap._cli.progress import paused
from asciimap._formats.detection import suffix_of
from asciimap._model.findings import AsciimapError
from asciimap._model.images import IMAGE_SUFFIXES
from asciimap._workspace.files import require_existing
from asciimap._workspace.search import expand, walk

_POLL_MILLISECONDS = 500
_QUIET_MILLISECONDS = 15
"""A save is taken to be complete after this long without a change."""


def watch(paths: Sequence[str], output: Path | None, job: Callable[[], None]) -> None:
    """Run until Ctrl-C. A job that fails is reported, and tried again at the next save."""
    import watchfiles

    if "-" in (paths or ["-"]):
        raise click.UsageError("--watch needs a file or a folder; it cannot watch standard input.")
    sources = expand(paths)
    for source in sources:
        require_existing(source)
    real = [source.resolve() for source in sources]
    # A file is watched through its folder, since many editors save by renaming a new file.
    folders = {path if path.is_dir() else path.parent for path in real}
    recursive = any(path.is_dir() for path in real)
    events = watchfiles.watch(
        *folders,
        watch_filter=None,
        recursive=recursive,
        step=_QUIET_MILLISECONDS,
        rust_timeout=_POLL_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # Events only wake the loop. Comparing the files also catches a save made before the
    # watcher started, and ignores our own output and editors' scratch files.
    seen = None
    while True:
        if (state := _state(sources, output)) != seen:
            seen = state
            try:
                job()
            except AsciimapError as failure:
                report(failure.findings)
            say("Watching for changes. Ctrl-C stops.")
        with paused():
            next(events)


def _images_beside(file: Path) -> list[Path]:
    """One of them may be a map's picture."""
    return sorted(
        path
        for path in file.parent.glob("*")
        if suffix_of(path) in IMAGE_SUFFIXES and path.is_file()
    )


def _state(sources: Sequence[Path], output: Path | None) -> list[object]:
    state: list[object] = []
    try:
        for source in sources:
            for path in walk(source) if source.is_dir() else [source, *_images_beside(source)]:
                is_output = output and path.resolve().is_relative_to(output.resolve())
                if path == source or not is_output:
                    status = path.stat()
                    state.append((path, status.st_mtime_ns, status.st_size, status.st_ino))
    except (OSError, AsciimapError):
        state.append("a file is being replaced")
    return state
