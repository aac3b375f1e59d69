"""How a cost is measured, and the two kinds of result."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from typing import NamedTuple


def cpu_time():
    """Of this process and of those that it has waited for."""
    import resource  # Tests import this module, and Windows has none.

    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


clock = time.perf_counter
"""`--cpu` puts `cpu_time` in its place."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Goal(NamedTuple):
    """Holds when our cost is at most `at_most` times the peer's."""

    name: str
    ours: Cost
    peer_name: str
    peer: Cost
    at_most: float
    note: str = ""
    megabytes_at_most: float = float("inf")
    compares: str = "seconds"

    @property
    def ratio(self):
        return getattr(self.ours, self.compares) / getattr(self.peer, self.compares)


class Growth(NamedTuple):
    """One job on a usual input, and on one ten times its size."""

    job: str
    shape: str
    small: Cost
    large: Cost


def asciimap(*args):
    return [sys.executable, "-m", "asciimap", *map(str, args)]


def process(argv, cwd=None, repeats=5):
    """The best time of a command, and its peak resident memory by GNU time.

    A child of this process would inherit our own peak, so `time` stands between.
    """
    costs = []
    for _ in range(repeats):
        with tempfile.NamedTemporaryFile("r") as peak:
            timed = ["time", "--quiet", "-f", "%M", "-o", peak.name, *map(str, argv)]
            start = clock()
            done = subprocess.run(timed, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            seconds = clock() - start
            # Exit 1 is a finding, which some inputs are made to have.
            if done.returncode > 1 or b"Traceback" in done.stderr:
                raise RuntimeError(f"{argv} failed: {done.stderr.decode()[-1000:]}")
            costs.append(Cost(seconds, int(peak.read()) * 1024 / 1e6))
    return min(costs)


def call(function):
    """The time of a function, and the peak of what Python and NumPy allocate for it."""
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return Cost(seconds_of(function), peak / 1e6)


def seconds_of(function):
    start = clock()
    function()
    return clock() - start


def side_by_side(ours, peer, repeats=5):
    """The costs of two commands or functions."""

    def once(job):
        return call(job) if callable(job) else process(job, repeats=1)

    return median_turn(lambda: once(ours), lambda: once(peer), repeats)


def median_turn(measure_ours, measure_peer, repeats):
    """They take turns, so that a busy spell falls on both. The turn of the median ratio counts."""
    turns = [(measure_ours(), measure_peer()) for _ in range(repeats)]
    return sorted(turns, key=lambda turn: turn[0].seconds / turn[1].seconds)[repeats // 2]
