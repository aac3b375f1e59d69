"""The script that puts the minimap in a story. `_web/minimap/data.ts` describes its data."""

from typing import Literal

from msgspec import Struct
from msgspec.json import encode

from asciimap._formats.json_writer import compact_json
from asciimap._formats.script import write_block
from asciimap._model.languages import Language
from asciimap._render.theme import ThemeName
from asciimap._story.private import without_private_passages
from asciimap._story.story import Story
from asciimap._story.words import WORDS_PASSAGE, phrases_of, read_overrides, words_of
from asciimap._twine.image_fog import image_urls
from asciimap._twine.world_data import Drawings, describe_world
from asciimap._web import built_file

Corner = Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Travel = Literal["links", "visited"]


class MinimapOptions(Struct, frozen=True):
    dock: Corner | None = None
    travel: Travel | None = None
    keys: bool = False
    """Whether the arrow keys travel anywhere on the page, and not only on the map."""
    assume_passages: bool = False
    """Whether the story may have passages that the build has not seen."""
    theme: ThemeName = "dark"
    language: Language | None = None
    """Without one, the minimap speaks the language that a legend gives, or else English."""
    edition: int = 0
    """Tells a script from an older one that is pasted into the same story."""
    pad: bool = False
    """Whether each minimap has a compass pad."""


def write_script(story: Story, options: MinimapOptions, drawings: Drawings | None = None) -> str:
    story = without_private_passages(story)
    # Keys or a pad that could lead nowhere would be of no use, so they turn travel on.
    travel = options.travel or ("links" if options.keys or options.pad else None)
    overrides, _ = read_overrides(story.world.passages.get(WORDS_PASSAGE))
    language = options.language or story.recorded_language or "en"
    phrases = phrases_of(language) | overrides
    label_languages: list[Language] = [story.language, language, "en"]
    images = image_urls(story.maps)
    maps = compact_json(story.maps)
    drawing = (drawings or Drawings()).of(story, maps, phrases)
    world_data = describe_world(story, drawing, assume_passages=options.assume_passages)
    values = {
        "edition": options.edition,
        "worldData": world_data,
        "buildOptions": {
            "dock": options.dock,
            "travel": travel,
            "keys": options.keys,
            "pad": options.pad,
        },
        "themes": {"chosen": options.theme, "designs": drawing.designs},
        "images": images,
        "phrases": phrases,
        "labelPatterns": [
            words_of(each).label_patterns() for each in dict.fromkeys(label_languages)
        ],
        "style": built_file("minimap.css"),
        "pageStyle": built_file("minimap-page.css"),
    }
    constants = {"maps": maps} | {name: encode(value) for name, value in values.items()}
    return write_block(constants, built_file("minimap.js"))
