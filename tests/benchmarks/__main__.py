"""Print every goal beside its peer, then the growth table, as Markdown. Exits 1 on a miss."""

import compileall
import sys
import tempfile
from pathlib import Path

import click

import asciimap
from tests.benchmarks import maps, tiles

# Ten times the input may cost a little over ten times, for sorting and for the cache.
IN_STEP = 13


def show(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def heading(*cells):
    print()
    show(*cells)
    show(*["---"] * len(cells))


def cost(measured):
    return f"{measured.seconds:.2f} s, {measured.megabytes:.0f} MB"


def goals(folder):
    heading("Job", "Ours", "Peer", "Peer's cost", "Ratio", "Goal")
    for module in (maps, tiles):
        for goal in module.goals(folder):
            ratio = goal.ours.seconds / goal.peer.seconds
            holds = ratio <= goal.at_most and goal.ours.megabytes <= goal.megabytes_at_most
            name = f"{goal.name} ({goal.note})" if goal.note else goal.name
            verdict = f"{goal.at_most:.2g}" + ("" if holds else " MISSED")
            show(name, cost(goal.ours), goal.peer_name, cost(goal.peer), f"{ratio:.2f}", verdict)
            yield holds


def growth(folder):
    heading("Job", "A tenth of the size", "Full size", "Time", "Memory")
    for module in (maps, tiles):
        for name, small, large in module.growth(folder):
            ratios = [big / little for big, little in zip(large, small, strict=True)]
            factors = (f"×{r:.1f}" + (" MISSED" if r > IN_STEP else "") for r in ratios)
            show(name, cost(small), cost(large), *factors)
            yield max(ratios) <= IN_STEP


@click.command()
@click.argument("table", required=False, type=click.Choice(["goals", "growth"]))
def main(table):
    # An install has its bytecode, as the peers do, even where PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(Path(asciimap.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        tables = [run for run in (goals, growth) if table in (None, run.__name__)]
        results = [holds for run in tables for holds in run(Path(folder))]
    sys.exit(0 if all(results) else 1)


main()
