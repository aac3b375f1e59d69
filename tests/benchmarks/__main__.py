"""Print every goal beside its peer, then the growth table, as Markdown. Exits 1 on a miss."""

import compileall
import gc
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import asciimap.grammars
import click
import numpy as np

from asciimap._cli import COLLECTION_THRESHOLD
from tests.benchmarks import awkward, draft, editor, maps, measure, minimap, site, stories, tiles

# Ten times the input may cost a little over ten times, for sorting and for the cache.
IN_STEP = 13
# The limits in asciimap/_model/limits.py keep each command to about 2 GB.
MOST_MEGABYTES = 2300


def show(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells):
    print()
    show(*cells)
    show(*["---"] * len(cells))


def cost(measured):
    seconds, megabytes = measured
    time = f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"
    return ", ".join([time] * bool(seconds) + [f"{megabytes:.0f} MB"] * bool(megabytes))


def goals(folder):
    heading("Job", "Ours", "Peer", "Peer's cost", "Ratio", "Goal")
    for module in (maps, stories, tiles, minimap, editor):
        for goal in module.goals(folder):
            ratio = goal.ratio
            holds = ratio <= goal.at_most and goal.ours.megabytes <= goal.megabytes_at_most
            name = f"{goal.name} ({goal.note})" if goal.note else goal.name
            verdict = f"{goal.at_most:.2g}" + ("" if holds else " MISSED")
            show(name, cost(goal.ours), goal.peer_name, cost(goal.peer), f"{ratio:.2f}", verdict)
            yield holds


def growth(folder):
    """For each job, its worst time, memory and growth over the shapes that it is given."""
    by_job = defaultdict(list)
    for module in (maps, stories, tiles, awkward, draft, editor):
        for run in module.growth(folder):
            by_job[run.job].append(run)
    heading("Job", "Slowest input", "Its cost", "Most memory", "Time grows", "Memory grows")
    for job, runs in by_job.items():
        slowest = max(runs, key=lambda run: run.large.seconds)
        megabytes = max(run.large.megabytes for run in runs)
        most = f"{megabytes:.0f} MB" + (" MISSED" if megabytes > MOST_MEGABYTES else "")
        ratios = np.max([np.divide(run.large, run.small) for run in runs], axis=0)
        factors = (f"×{r:.1f}" + (" MISSED" if r > IN_STEP else "") for r in ratios)
        show(job, slowest.shape, cost(slowest.large), most, *factors)
        yield max(ratios) <= IN_STEP and megabytes <= MOST_MEGABYTES


def drafts(folder):
    heading("Measure", "Measured", "Goal")
    for figure in draft.figures(folder):
        show(figure.name, figure.measured, figure.goal + ("" if figure.holds else " MISSED"))
        yield figure.holds


def page(_folder):
    heading("From opening the page to a dropped story's map", "Stock Pyodide's start", "Ratio")
    for ours, stock in site.times_to_start():
        ratio = ours.seconds / stock.seconds
        verdict = f"{ratio:.2f}" + (" MISSED" if ratio > 1 else "")
        show(f"{ours.seconds:.1f} s", f"{stock.seconds:.1f} s", verdict)
        yield ratio <= 1


@click.command()
@click.argument("table", required=False, type=click.Choice(["goals", "growth", "drafts", "page"]))
@click.option("--cpu", is_flag=True, help="Count CPU time, as on a machine that is busy.")
def main(table, cpu):
    if cpu:
        measure.clock = measure.cpu_time
    # An install has its bytecode, as the peers do, even where PYTHONDONTWRITEBYTECODE is set.
    # In a checkout the grammars lie apart, and their tables are cached beside their bytecode.
    for package in (asciimap, asciimap.grammars):
        compileall.compile_dir(package.__path__[0], quiet=1)
    gc.set_threshold(COLLECTION_THRESHOLD)  # What runs in this process runs as the commands do.
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ASCIIMAP_CACHE"] = str(Path(folder, "cache"))
        tables = [run for run in (goals, growth, drafts, page) if table in (None, run.__name__)]
        results = [holds for run in tables for holds in run(Path(folder))]
    sys.exit(0 if all(results) else 1)


main()
