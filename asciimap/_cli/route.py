"""`asciimap route`."""

import click

from asciimap._cli import options
from asciimap._cli.output import emit, say
from asciimap._formats.reading import Reading
from asciimap._model.conditions import negation
from asciimap._model.findings import listing, quote
from asciimap._model.grid import parse_cell
from asciimap._story.rooms import Connection
from asciimap._story.routes import STAIRS, find_route, locks_passed, no_route, preferred_map, spell
from asciimap._syntax.condition import write_condition

_DETAILS = """
If several places have a name, the way goes to the nearest. Between rooms it joins their nearest
cells, which a message names. A way with a condition counts as open.
"""


@click.command("route", epilog=_DETAILS)
@options.paths_argument
@click.argument("start", metavar="FROM")
@click.argument("goal", metavar="TO")
@options.map_option
@options.reading_options
def command(
    paths: tuple[str, ...], start: str, goal: str, map_name: str | None, reading: Reading
) -> None:
    """Print a shortest way as NESW letters, with > for stairs and ~ for a path.

    FROM and TO are cells (X,Y), or the name or symbol of a room, mark or item.
    The way passes locked and secret doors, and one-way doors in their direction.
    Its locks are named.

    \b
    Examples:
      asciimap route map.txt 4,1 2,8
      asciimap route story.twee "Great Hall" Vault
    """
    world = options.read_world(paths, reading)
    legs = find_route(world.select(), start, goal, preferred_map(world, map_name))
    if legs is None:
        raise no_route(world, start, goal)
    emit(spell(legs) + "\n")
    if not (parse_cell(start) and parse_cell(goal)):
        first, last = legs[0], legs[-1]
        begins, ends = f"{first.xs[0]},{first.ys[0]}", f"{last.xs[-1]},{last.ys[-1]}"
        if first.map_index != last.map_index or any(leg.arrival == STAIRS for leg in legs):
            begins += f" on {quote(world.maps[first.map_index].name)}"
            ends += f" on {quote(world.maps[last.map_index].name)}"
        say(f"From {begins} to {ends}.")
    for connection in locks_passed(world.maps, legs):
        say(_describe_lock(connection))


def _describe_lock(connection: Connection) -> str:
    gate = connection.way.gate
    ends = (connection.near.position, connection.far.position)
    names = listing(quote(at.room.name) if at.room else str(at.cell) for at in ends)
    if gate.locked_when:
        need = f"opens when {write_condition(negation(gate.locked_when))}"
    else:
        need = f"needs {listing(map(quote, gate.keys))}"
    return f"The lock between {names} {need}."
