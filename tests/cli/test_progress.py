"""A command that is slow shows a bar on a terminal, and takes it away before it says anything."""

import os
import select
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

WITHOUT_DELAY = "from asciimap._cli import main, progress; progress._DELAY_SECONDS = 0; main()"
COMMAND = [sys.executable, "-c", WITHOUT_DELAY]
ERASE_LINE = b"\x1b[2K"


def read_until(terminal, words):
    shown = b""
    while words not in shown:
        assert select.select([terminal], [], [], 60)[0], shown
        shown += os.read(terminal, 10_000)
    return shown


def test_the_bar_shows_while_a_command_waits_and_is_gone_before_its_message():
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*COMMAND, "check"], stdin=subprocess.PIPE, stderr=theirs, env=environment
    ) as command:
        read_until(ours, b"Working")
        command.communicate(b"00\n")
    before_message, _, _ = read_until(ours, b"Checked").partition(b"Checked")
    os.close(theirs)
    os.close(ours)
    assert ERASE_LINE in before_message.rpartition(b"Working")[2]


def test_counted_work_names_itself():
    script = """
from asciimap._cli import progress
progress._DELAY_SECONDS = 0
with progress.working(), progress.progress_bar("Painting") as count:
    count(1, 4)
    input()
"""
    ours, theirs = os.openpty()
    argv, environment = [sys.executable, "-c", script], os.environ | {"TERM": "xterm"}
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stderr=theirs, env=environment) as command:
        assert b"Painting" in read_until(ours, b"25%")
        command.communicate(b"\n")
    os.close(theirs)
    os.close(ours)


def test_a_pipe_gets_no_bar():
    done = subprocess.run([*COMMAND, "derive"], input=b"00\n", capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"be\n", b"")
