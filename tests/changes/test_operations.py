"""Each operation on a small example, with the text before and after."""

import pytest

import asciimap
from asciimap._changes import cells, entries, grid, rename, rooms
from asciimap._model.grid import Cell, Side
from asciimap._workspace.workspace import Workspace
from tests.support import picture

KEEP = picture("""
    :: Keep [map big]
    HH..
    HHV
    Legend:
      ROOM H  "Hall" // cold
      room V “Vault” colour = red
      door "Hall" V locked="key"
      Door 1, 1 Right locked="key"
      item 0,1 "key"
      stairs V "Crypt"

    :: Below [map]
    C
    legend:
    room C "Crypt"
    stairs C "Vault"
    """)


def changed_lines(operation, *arguments, text=KEEP, **options):
    """The lines that the operation removes, and those that it adds."""
    workspace = Workspace.from_texts({"s.twee": text})
    after = workspace.with_edits(operation(workspace, "Keep", *arguments, **options))
    old, new = text.splitlines(), after.texts["s.twee"].splitlines()
    return [line for line in old if line not in new], [line for line in new if line not in old]


@pytest.mark.parametrize(
    ("operation", "arguments", "removed", "added"),
    [
        (cells.paint_cells, [[Cell(3, 0), Cell(3, 1)], "0"], ["HH..", "HHV"], ["HH.0", "HHV0"]),
        (cells.erase_cells, [[Cell(0, 0), Cell(3, 1)]], ["HH.."], [".H.."]),
        (
            rooms.add_room,
            ["#", 'A "B"', [Cell(3, 0)]],
            ["HH.."],
            ["HH.#", '  room "#" "A \\"B\\""'],
        ),
        (cells.move_cells, [[Cell(2, 1)], 0, -1], ["HH..", "HHV"], ["HHV.", "HH."]),
        (
            rooms.delete_room,
            ["V"],
            [
                "HHV",
                "  room V “Vault” colour = red",
                '  door "Hall" V locked="key"',
                '  Door 1, 1 Right locked="key"',
                '  stairs V "Crypt"',
                'stairs C "Vault"',
            ],
            ["HH."],
        ),
        (
            rename.rename_room,
            ["V", "Safe"],
            ["  room V “Vault” colour = red", 'stairs C "Vault"'],
            ["  room V “Safe” colour = red", 'stairs C "Safe"'],
        ),
        (
            rename.rename_room,
            ["H", "Foyer"],
            ['  ROOM H  "Hall" // cold', '  door "Hall" V locked="key"'],
            ['  ROOM H  "Foyer" // cold', '  door "Foyer" V locked="key"'],
        ),
        (
            entries.change_entry,
            [6, "door 1,1 east secret one-way"],
            ['  Door 1, 1 Right locked="key"'],
            ["  Door 1, 1 Right secret one-way"],
        ),
        (entries.remove_entry, [7], ['  item 0,1 "key"'], []),
        (
            grid.grow,
            [Side.LEFT, 10],
            ["HH..", "HHV", '  Door 1, 1 Right locked="key"', '  item 0,1 "key"'],
            [
                "..........HH..",
                "..........HHV",
                '  Door 11, 1 Right locked="key"',
                '  item 10,1 "key"',
            ],
        ),
        (
            grid.delete_columns,
            [0],
            ["HH..", "HHV", '  Door 1, 1 Right locked="key"', '  item 0,1 "key"'],
            ["H..", "HV", '  Door 0, 1 Right locked="key"'],
        ),
    ],
)
def test_only_what_it_concerns_changes(operation, arguments, removed, added):
    assert changed_lines(operation, *arguments) == (removed, added)


def test_a_highlight_follows_its_cell():
    text = KEEP + ':: Hall\n{{display_map name="Keep" highlight="1,0"}}\n'
    _, added = changed_lines(grid.insert_rows, 0, text=text)
    assert added[-1] == '{{display_map name="Keep" highlight="1,1"}}'


STORY = picture("""
    :: StoryData
    {"start": "Hall"}
    :: Hall [cold] {"position":"1,1"}
    The "Hall" is [[Vault]].
    :: Vault
    [[Hall]] [[West->Hall]] [[Hall<-Back]] [[Go| Hall ][$x to 1]] [[Hall->Vault]] [[Hallway]]
    <<link 'Out' 'Hall'>><</link>> <<goto "Hall">> <<include "Hall">>
    """)


def test_a_passage_is_renamed_in_every_file():
    workspace = Workspace.from_texts({"map.twee": KEEP, "story.twee": STORY})
    after = workspace.with_edits(
        rename.rename_room(workspace, "Keep", "H", "Al's", with_passage=True)
    )
    assert after.texts["story.twee"] == picture("""
        :: StoryData
        {"start": "Al's"}
        :: Al's [cold] {"position":"1,1"}
        The "Hall" is [[Vault]].
        :: Vault
        [[Al's]] [[West->Al's]] [[Al's<-Back]] [[Go| Al's ][$x to 1]] [[Hall->Vault]] [[Hallway]]
        <<link 'Out' 'Al\\'s'>><</link>> <<goto "Al's">> <<include "Al's">>
        """)
    back = rename.rename_room(after, "Keep", "H", "Hall", with_passage=True)
    assert after.with_edits(back).texts == workspace.texts


def test_a_renamed_room_otherwise_keeps_its_passage():
    _, added = changed_lines(rename.rename_room, "H", "Foyer", text=KEEP + STORY)
    assert added[0] == '  ROOM H  "Foyer" passage="Hall" // cold'


def test_a_grid_that_is_all_void_can_be_drawn_on():
    workspace = Workspace.from_texts({"s.twee": ":: New [map]\n..\n"})
    after = workspace.with_edits(rooms.add_room(workspace, "New", "H", "Hall", [Cell(1, 0)]))
    assert after.texts == {"s.twee": ':: New [map]\n.H\nlegend:\nroom H "Hall"\n'}


@pytest.mark.parametrize(
    ("operation", "arguments", "reason"),
    [
        (cells.paint_cells, [[Cell(4, 0)], "H"], "off the grid"),
        (cells.paint_cells, [[Cell(0, 0)], ":"], "cannot stand for a cell"),
        (rooms.add_room, ["V", "Other"], "already in use"),
        (cells.move_cells, [[Cell(2, 1)], -1, 0], "would cover"),
        (rooms.delete_room, ["Attic"], "no room"),
        (rename.rename_room, ["H", "Crypt"], "already called"),
        (rename.rename_room, ["H", "A\n:: B"], "one line"),
        (entries.add_entry, ["start H\n:: B"], "not one entry"),
        (entries.add_entry, ["strat H"], 'Did you mean "start"'),
        (entries.remove_entry, [0], "no line 0"),
        (grid.delete_rows, [0, 2], "Nothing would be left"),
        (grid.insert_columns, [9], "no such rows or columns"),
    ],
)
def test_what_would_damage_a_map_is_refused(operation, arguments, reason):
    with pytest.raises(asciimap.AsciimapError, match=reason):
        changed_lines(operation, *arguments)


LIVING = picture("""
    :: Keep [map]
    H.V
    legend:
    room H "Hall"
    room V "Vault" secret until visited "Hall"
    scene V "Hall"
    name "Hall" "Ruin" when $fire
    path "Hall" up V
    reveal V "Hall" when $map
    :: Hall
    """)


def test_scenes_paths_and_conditions_follow_a_room():
    _, added = changed_lines(rename.rename_room, "H", "Den", text=LIVING, with_passage=True)
    assert added == [line.replace("Hall", "Den") for line in LIVING.splitlines() if "Hall" in line]
    removed, added = changed_lines(rooms.delete_room, "H", text=LIVING)
    assert (len(removed), added) == (5, ["..V", "reveal V when $map"])
