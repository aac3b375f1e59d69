"""Real Godot 4, with the current folder as its project."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import write

LONGEST_RUN = 180
HALF_PLAYER = 5


class Godot:
    """Calls the functions of driver.gd."""

    def __init__(self, process):
        self.process = process

    def __call__(self, *call):
        print(json.dumps(call), file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            assert "ERROR" not in line, line + self.process.stdout.readline()
            if line.startswith("ANSWER "):
                return json.loads(line.removeprefix("ANSWER "))
        raise AssertionError("Godot has stopped.")

    def walk(self, direction):
        self("hold", f"ui_{direction}", 300)
        x, y = self("state")["position"]
        along = x if direction in ("left", "right") else y
        return round(along + (HALF_PLAYER if direction in ("right", "down") else -HALF_PLAYER))

    def put(self, x, y):
        self("put", x, y)

    def press_space(self):
        self("hold", "ui_accept", 3)

    def file(self):
        return self("state")["file"].removeprefix("res://").removesuffix(".tscn")

    def position(self):
        return tuple(self("state")["position"])

    def bag(self):
        return self("state")["bag"]


def _program():
    # This skips in CI too, where the install depends on Debian's unstable branch.
    reason = "needs Godot 4 on the path, which `.ci/godot DIR` installs in DIR/bin"
    return [shutil.which("godot") or pytest.skip(reason), "--headless"]


def _options():
    """Godot keeps its settings in the project, and its errors come among its output."""
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
    return {
        "env": os.environ | dict.fromkeys(folders, str(Path(".home").absolute())),
        "stdout": subprocess.PIPE,
        "stderr": subprocess.STDOUT,
        "encoding": "utf-8",
    }


def import_project():
    write("project.godot", "config_version=5\n[application]\nrun/flush_stdout_on_print=true\n")
    shutil.copy(Path(__file__).with_name("driver.gd"), "driver.gd")
    result = subprocess.run(
        [*_program(), "--import"], timeout=LONGEST_RUN, check=True, **_options()
    )
    assert "ERROR" not in result.stdout, result.stdout


@contextmanager
def running_godot():
    """Start the driver. Any error that Godot prints fails the test."""
    command = [*_program(), "--fixed-fps", "60", "--script", "driver.gd"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, **_options()) as process:
        watchdog = threading.Timer(LONGEST_RUN, process.kill)
        watchdog.start()
        try:
            yield Godot(process)
        finally:
            watchdog.cancel()
            process.kill()
