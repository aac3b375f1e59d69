"""The stated limits. Input past one is refused before the work that would fill the memory.

They keep each command to about 2 GB on any map. docs/limits.md lists them for users.
"""

from asciimap._model.findings import NOWHERE, AsciimapError, Location, Remedy, quote, refusal

MAX_BYTES = 128 * 2**20
"""Of all input, less the images and sounds that are embedded in a published story."""
MAX_PAGE_BYTES = 512 * 2**20
"""Of the published stories, with those."""
MAX_CELLS = 64_000_000
MAX_ROWS = 1_000_000
MAX_PIXELS = 256_000_000

MAX_CELLS_IN_ALL = 128_000_000
"""In all the maps of one run. Short rows are padded, so a small file can hold many large maps."""

# The rest bind only some jobs.
MAX_BYTES_IN_BROWSER = 32 * 2**20
"""The page that needs no install holds several copies of a story, and may be on a phone."""
MAX_DROPPED_BYTES = 128 * 2**20
"""The same, with embedded images and sounds."""

MAX_CELLS_AS_TEXT = 25_000_000
"""For JSON, maze drawings and builds, which spell out every cell, void included."""

MAX_ROOM_CELLS = 17_000_000
"""For the jobs that list each room's cells. A map of 4096 by 4096 cells is within it."""

MAX_ROOM_PIECES = 4_000_000
"""For `check`, which follows up each separate piece of a room."""

MAX_BORDERS = 1_000_000
"""For the jobs that list which rooms and corridors meet. It counts those on one side."""

MAX_RUNS = 17_000_000
"""For the jobs that split rows into runs. A map of 4096 by 4096 cells is within it."""

MAX_WALL_LINES = 12_000_000
"""For SVG, in which each straight stretch of wall is one line."""

MAX_PREVIEW_CHARACTERS = 16_000_000

MAX_TILE_STATES = 320_000_000
"""A tileset keeps a state for each cell in each of its layers."""

MAX_TILES_AS_TEXT = 150_000_000
"""For TMX and JSON, which spell out each cell of each layer that they hold."""

MAX_TSX_BYTES = 8 * 2**20
MAX_TSX_TILES = 20_000
"""For a Tiled tileset that is read: its size, and the tiles in all its terrain sets."""

MAX_LEVEL_OBJECTS = 500_000
"""Past this, a level is written without its objects."""

MAX_EDITED_CELLS = 250_000
"""The editor sends the whole map to its page after each edit."""

MAX_DRAFTED_ROOMS = 10_000
MAX_DRAFTED_LINKS = 50_000
MAX_CHARTED_ROOMS = 2_000
MAX_CHARTED_LINKS = 6_000

MAX_IMAGE_BYTES = 6 * 2**20
"""For a map's picture. In base 64 it stays under the 10 MB that XML parsers allow an attribute."""
MAX_IMAGE_PIXELS = 50_000_000
MAX_IMAGE_BYTES_IN_ALL = 16 * 2**20
"""For the pictures in a build, all of which a player loads before the story starts."""

MAX_NESTING = 500
"""Macros or hooks within each other, in one passage."""

MAX_STORY_WORK = 200_000
"""The pieces of markup in a story once its includes, widgets and computed links are spelled out."""
_STORY_WORK_FOR_A_CHARACTER = 10

MAX_CONDITION_TOKENS = 200
"""A longer condition is a mistake in its entry, so the rest of the map is still read."""

_SPLIT = "Split it into smaller maps."
_DRAFT_A_PART = Remedy(
    terminal="Draft a part of it, with --rooms TAG.",
    browser="Tag the rooms of a part of it, and choose that tag in the Draft dialog.",
)


def require_bytes(size: int, at: Location) -> None:
    if size > MAX_BYTES:
        message = f"The input is over the limit of {MAX_BYTES >> 20} MiB."
        remedy = "Name fewer files. If a story embeds images, move them into files beside it."
        raise refusal(at, "too-large", message, remedy)


def require_page_bytes(size: int, at: Location) -> None:
    if size > MAX_PAGE_BYTES:
        message = f"The story is over the limit of {MAX_PAGE_BYTES >> 20} MiB."
        remedy = "Move its largest images and sounds into files beside it, and link to those."
        raise refusal(at, "too-large", message, remedy)


def require_bytes_in_browser(size: int, at: Location) -> None:
    if size > MAX_BYTES_IN_BROWSER:
        message = f"The text is over this page's limit of {MAX_BYTES_IN_BROWSER >> 20} MiB."
        raise refusal(at, "too-large", message, "Install asciimap, which takes more.")


def require_image_bytes_in_all(size: int, at: Location) -> None:
    if size > MAX_IMAGE_BYTES_IN_ALL:
        message = f"The maps' pictures are over the limit of {MAX_IMAGE_BYTES_IN_ALL >> 20} MiB."
        raise refusal(at, "too-large", message, "Scale them down, or save them as JPEG or WebP.")


def require_cells(width: int, height: int, at: Location) -> None:
    if width * height > MAX_CELLS:
        message = (
            f"The map is {width:,} by {height:,} cells, "
            f"over the limit of {MAX_CELLS // 10**6} million."
        )
        raise refusal(at, "too-large", message, _SPLIT)
    _require(height, MAX_ROWS, "The map has {} rows", at, _SPLIT)


def require_pixels(width: int, height: int, at: Location, remedy: str | Remedy) -> None:
    if width * height > MAX_PIXELS:
        message = (
            f"The image is {width:,} by {height:,} pixels, "
            f"over the limit of {MAX_PIXELS // 10**6} million."
        )
        raise refusal(at, "too-large", message, remedy)


def require_editable(width: int, height: int, at: Location) -> None:
    if width * height > MAX_EDITED_CELLS:
        message = f"The map would be {width:,} by {height:,} cells, "
        message += f"over the editor's limit of {MAX_EDITED_CELLS:,}."
        raise refusal(at, "too-large", message, "Split it into floors.")


def require_nesting(depth: int, passage: str) -> None:
    if depth > MAX_NESTING:
        where = f"The passage {quote(passage)}" if passage else "Markup that the story prints"
        message = f"{where} nests its macros deeper than the limit of {MAX_NESTING}."
        raise refusal(NOWHERE, "too-large", message, "Split it into several passages.")


def story_work_allowed(characters: int) -> int:
    return MAX_STORY_WORK + _STORY_WORK_FOR_A_CHARACTER * characters


def too_much_story_work(allowed: int, at: Location) -> AsciimapError:
    message = (
        "Includes, widgets and computed links multiply the story's markup "
        f"past the limit for its length, {allowed:,} pieces."
    )
    remedy = "Use fewer of them in this passage, or make what it includes shorter."
    return refusal(at, "too-large", message, remedy)


def require_drafted_rooms(count: int, at: Location) -> None:
    _require(count, MAX_DRAFTED_ROOMS, "The story has {} rooms", at, _DRAFT_A_PART)


def require_drafted_links(count: int, at: Location) -> None:
    _require(count, MAX_DRAFTED_LINKS, "The story's rooms have {} links", at, _DRAFT_A_PART)


def require_charted_rooms(rooms: int, links: int, at: Location) -> None:
    _require(rooms, MAX_CHARTED_ROOMS, "The chart would have {} rooms", at, _DRAFT_A_PART)
    _require(links, MAX_CHARTED_LINKS, "The chart would have {} links", at, _DRAFT_A_PART)


def require_cells_in_all(count: int, at: Location) -> None:
    remedy = "Work on fewer maps at a time."
    _require(count, MAX_CELLS_IN_ALL, "The maps so far have {} cells", at, remedy)


def require_cells_as_text(count: int, at: Location) -> None:
    remedy = "Void counts too, so use smaller maps, or fewer."
    _require(count, MAX_CELLS_AS_TEXT, "The result would spell out {} cells", at, remedy)


def require_room_cells(count: int, at: Location) -> None:
    _require(count, MAX_ROOM_CELLS, "The map's rooms have {} cells", at, _SPLIT)


def require_room_pieces(count: int, at: Location) -> None:
    _require(count, MAX_ROOM_PIECES, "The map's rooms are in {} pieces", at, _SPLIT)


def require_borders(count: int) -> None:
    _require(count, MAX_BORDERS, "A map has {} pairs of neighbouring areas", NOWHERE, _SPLIT)


def require_runs(count: int) -> None:
    _require(count, MAX_RUNS, "A map's rows break into {} runs of cells", NOWHERE, _SPLIT)


def require_wall_lines(count: int, at: Location) -> None:
    remedy = Remedy(
        terminal="Split the map, or draw a part of it with render --crop.",
        browser="Split the map.",
    )
    _require(count, MAX_WALL_LINES, "The picture would have {} lines of wall", at, remedy)


def require_preview_characters(count: int, at: Location) -> None:
    remedy = Remedy(
        terminal="Give --crop or --svg.",
        browser="Export it as a picture.",
    )
    _require(count, MAX_PREVIEW_CHARACTERS, "The preview would have {} characters", at, remedy)


def require_tile_states(count: int, at: Location) -> None:
    _require(count, MAX_TILE_STATES, "The tileset's layers would have {} cells", at, _SPLIT)


def require_tiles_as_text(count: int, at: Location) -> None:
    _require(count, MAX_TILES_AS_TEXT, "The file's layers would have {} cells", at, _SPLIT)


def _require(count: int, limit: int, statement: str, at: Location, remedy: str | Remedy) -> None:
    """`statement` has a pair of braces where the count goes."""
    if count > limit:
        stated = statement.format(f"{count:,}")
        most = f"{limit // 10**6} million" if limit >= 10**6 else f"{limit:,}"
        message = f"{stated}, over the limit of {most}."
        raise refusal(at, "too-large", message, remedy)
