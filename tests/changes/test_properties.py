"""On any map, an edit gives the expected model, and its inverse gives back the bytes."""

from hypothesis import assume, given
from hypothesis import strategies as st

from asciimap._changes import cells, entries, grid, rename, rooms
from asciimap._model.grid import Cell, Side
from asciimap._model.text import difference
from asciimap._workspace.workspace import Workspace
from tests.strategies import legend_maps

NAMES = st.text('ab "\\é:[', min_size=1, max_size=5).map(lambda name: f"N{name}".strip())


@st.composite
def workspaces(draw):
    """A story with one map, saved in one of the ways that people save."""
    body = draw(legend_maps())
    if draw(st.booleans()):
        body = body.replace("room ", "  Room\t").replace("0,0", "0 , 0").replace('"\n', '" // a\n')
    text = draw(st.sampled_from(["", "\ufeff", "notes\n"])) + f":: M [map]\n\n{body}"
    text += draw(st.sampled_from(["", "\n:: Room G\n[[Room G]]\n"]))
    text = text.rstrip() if draw(st.booleans()) else text
    return Workspace.from_texts({"s": text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))})


def edited(workspace, operation, *arguments, **options):
    """The workspace after an operation. The edit that undo keeps must also take it back."""
    edits = operation(workspace, "M", *arguments, **options)
    after = workspace.with_edits(edits)
    undo = {path: [difference(after.texts[path], workspace.texts[path])] for path in edits}
    assert after.with_edits(undo).texts == workspace.texts
    assert Workspace.from_texts(after.texts).world.findings == after.world.findings
    return after


def glyphs(workspace):
    """The glyph of each cell that is not void."""
    rows = workspace.world.sources[0].syntax.rows
    return {Cell(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}


def the_map(workspace):
    return workspace.world.maps[0]


def any_cells(data, workspace):
    map = the_map(workspace)
    cell = st.builds(Cell, st.integers(0, map.width - 1), st.integers(0, map.height - 1))
    return data.draw(st.lists(cell, max_size=5))


@given(workspaces(), st.data())
def test_painting(before, data):
    painted = any_cells(data, before)
    after = edited(before, cells.paint_cells, painted, "G")
    assert glyphs(after) == glyphs(before) | dict.fromkeys(painted, "G")
    for cell in painted:
        after = edited(after, cells.paint_cells, [cell], glyphs(before).get(cell, "."))
    assert after.texts == before.texts


@given(workspaces(), st.data())
def test_erasing(before, data):
    erased = set(any_cells(data, before)) - {Cell(0, 0)}
    after = edited(before, cells.erase_cells, erased)
    assert glyphs(after) == {cell: c for cell, c in glyphs(before).items() if cell not in erased}


@given(workspaces(), st.booleans(), st.integers(1, 3), st.data())
def test_inserting_and_deleting(before, is_rows, count, data):
    map = the_map(before)
    start = data.draw(st.integers(0, map.height if is_rows else map.width))

    def moved(cell):
        if is_rows:
            return Cell(cell.x, cell.y + count) if cell.y >= start else cell
        return Cell(cell.x + count, cell.y) if cell.x >= start else cell

    after = edited(before, grid.insert_rows if is_rows else grid.insert_columns, start, count)
    assert glyphs(after) == {moved(cell): glyph for cell, glyph in glyphs(before).items()}
    assert [mark.cell for mark in the_map(after).marks] == [moved(mark.cell) for mark in map.marks]
    undone = edited(after, grid.delete_rows if is_rows else grid.delete_columns, start, count)
    assert undone.texts == before.texts


@given(workspaces(), st.sampled_from(Side))
def test_growing_changes_no_wall(before, side):
    old, new = the_map(before), the_map(edited(before, grid.grow, side, 2))
    x, y = (2 if side is Side.LEFT else 0), (2 if side is Side.TOP else 0)
    assert new.width + new.height == old.width + old.height + 2
    assert [row[x : x + old.width] for row in new.rows()[y : y + old.height]] == old.rows()


@given(workspaces(), NAMES, st.data())
def test_adding_and_deleting_a_room(before, name, data):
    free = [cell for cell in any_cells(data, before) if cell not in glyphs(before)]
    after = edited(before, rooms.add_room, "Z", name, free)
    assert the_map(after).rooms[-1].name == name
    assert glyphs(after) == glyphs(before) | dict.fromkeys(free, "Z")
    assert edited(after, rooms.delete_room, "Z").texts == before.texts


@given(workspaces())
def test_deleting_a_room_leaves_nothing_that_refers_to_it(before):
    assume(len(the_map(before).rooms) > 1)
    after = edited(before, rooms.delete_room, "G")
    assert glyphs(after) == {cell: c for cell, c in glyphs(before).items() if c != "G"}
    assert [finding for finding in after.world.findings if finding.severity == "error"] == []


@given(workspaces(), NAMES, st.booleans())
def test_renaming(before, name, with_passage):
    after = edited(before, rename.rename_room, "G", name, with_passage=with_passage)
    assert the_map(after).rooms[0].name == name
    assert the_map(after).rows() == the_map(before).rows()
    undone = edited(after, rename.rename_room, "G", "Room G", with_passage=with_passage)
    assert undone.texts == before.texts


@given(workspaces(), st.integers(0, 2))
def test_moving_a_room(small, dy):
    width = the_map(small).width
    before = edited(edited(small, grid.grow, Side.RIGHT, width), grid.grow, Side.BOTTOM, 2)
    room = [cell for cell, c in glyphs(before).items() if c == "G"]
    after = edited(before, cells.move_cells, room, width, dy)
    moved = {Cell(cell.x + width, cell.y + dy) for cell, c in glyphs(before).items() if c == "G"}
    assert {cell for cell, c in glyphs(after).items() if c == "G"} == moved
    assert all(mark.cell == (width, dy) for mark in the_map(after).marks)
    assert edited(after, cells.move_cells, moved, -width, -dy).texts == before.texts


@given(workspaces(), st.sampled_from(["wall 0,0 east", 'stairs G "X" secret', 'item 0,0 "rope"']))
def test_adding_changing_and_removing_an_entry(before, text):
    after = edited(before, entries.add_entry, text)
    (number,) = (n.number for n in after.world.sources[0].legend.lines if n.text.strip() == text)
    changed = edited(after, entries.change_entry, number, 'mark G ! "Fire"')
    assert "Fire" in [mark.label for mark in the_map(changed).marks]
    assert edited(changed, entries.change_entry, number, text).texts == after.texts
    assert edited(changed, entries.remove_entry, number).texts == before.texts
