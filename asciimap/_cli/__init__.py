"""The command line: one thin module for each command. Only this package prints or exits."""

import atexit
import gc
import os
import sys

COLLECTION_THRESHOLD = 1_000_000
"""Reading makes many small objects and few cycles, so frequent garbage collection is wasted."""


def main() -> None:
    # No command does linear algebra, and its threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(COLLECTION_THRESHOLD)
    atexit.register(gc.freeze)  # Or Python searches all that was read for cycles as it exits.
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        # The classic console shows colour codes as text until a program turns them on.
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    from asciimap._cli.group import cli  # Only now, so that importing gains by the settings too.

    # Click's own expansion on Windows would also expand --floor "*" and --glyphs "~".
    cli(prog_name="asciimap", windows_expand_args=False)
