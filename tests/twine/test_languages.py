"""The minimap's own words: their language, `MapWords`, and names that run from right to left."""

import json
import re
from pathlib import Path

import pytest

import asciimap
from asciimap._formats.json_writer import write_json
from asciimap._model.directions import DIRECTIONS
from asciimap._model.languages import LANGUAGES
from asciimap._story.story import Story
from asciimap._story.words import phrases_of, words_of
from tests.twine.living import SUGARCUBE, publish
from tests.twine.viewer import DOCK, FULL, Viewer

WORDS_TS = Path(asciimap.__file__).parent / "_web/minimap/words.ts"
GERMAN = """\
:: Hof
[[Norden->Turm]] [[W->Stall]] [[O->Teich]]
:: Turm
[[Nach Süden gehen->Hof]]
:: Stall
[[Osten->Hof]]
:: Teich
[[Westen->Hof]]
:: StoryData
{"format": "SugarCube", "start": "Hof"}
"""
MAP = ':: Yard [map]\nAB\nlegend:\nroom A "Arch"\nroom B "Barn"\ndoor A B\n'
PASSAGES = ":: Arch\n[[Barn]]\n:: Barn\n[[Arch]]\n"


def shipped_phrases(path):
    literal = re.search(r"const phrases = JSON\.parse\((.*)\);", path.read_text("utf-8"))[1]
    return json.loads(json.loads(literal))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_phrase_with_the_same_blanks(language):
    def blanks(phrases):
        return {name: set(re.findall(r"\{.*?\}", text)) for name, text in phrases.items()}

    assert blanks(words_of(language).phrases) == blanks(words_of("en").phrases)


def test_the_runtime_knows_the_same_phrases():
    union = re.search(r"type Phrase =([^;]*);", WORDS_TS.read_text("utf-8"))[1]
    assert {*re.findall(r"\w+", union), *DIRECTIONS} == set(phrases_of("en"))


def test_a_german_story_is_drafted_checked_and_built_in_german(run, tmp_path):
    story, maps, script = (tmp_path / name for name in ("story.twee", "maps.twee", "map.js"))
    story.write_text(GERMAN, "utf-8")
    run("draft", "story.twee", "-o", "maps.twee")
    world = asciimap.load(story, maps)
    at = {room.name: position.cell for position, room in Story(world).rooms}
    assert at["Turm"].y < at["Hof"].y and at["Stall"].x < at["Hof"].x < at["Teich"].x
    assert asciimap.check(world) == []

    asciimap.build(maps, output=script)
    assert shipped_phrases(script) == phrases_of("de")
    run("build", "maps.twee", "-o", "map.js", "--language", "JA")
    assert shipped_phrases(script) == phrases_of("ja")

    story.write_text(GERMAN.replace("Nach Süden", "Nach Westen"), "utf-8")
    assert "wrong-direction" in run("check", "story.twee", "maps.twee").output


@pytest.mark.parametrize("style", ["plan", "land", "chart"])
def test_a_draft_of_any_style_records_the_language(style):
    maps = asciimap.loads(asciimap.draft(asciimap.loads(GERMAN), style=style)).maps
    assert maps[0].language == "de"


def test_the_legend_overrules_the_prose_and_goes_to_json_and_back():
    world = asciimap.loads(f"{MAP}Language FR\n{GERMAN}")
    assert Story(world).language == "fr"
    assert asciimap.loads(write_json(world.maps)).maps[0].language == "fr"
    assert "language" not in write_json(asciimap.loads(MAP).maps)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("language german", "en, es, fr, de, it, pt, ru, zh, ja or ko"),
        ("language de\nlanguage fr", "already has a language"),
        ("language de\n:: Loft [map]\n0\nlegend:\nlanguage fr", "an earlier map has de"),
        (":: MapWords\nroms: Cabins", 'Did you mean "rooms"?'),
        (":: MapWords\nrooms Cabins", "lacks a colon"),
        (":: MapWords\nkey: A\nKey: B", "given twice"),
        (":: MapWords\nyou_are_in: At {place}.", 'nothing to put in "{place}"'),
    ],
)
def test_a_mistake_is_explained(run, tmp_path, text, message):
    (tmp_path / "map.twee").write_text(MAP + text)
    assert message in " ".join(run("check", "map.twee").output.split())


def test_map_words_is_no_part_of_the_story():
    words = ":: MapWords\n// Ours\r\n\n  Zoom in : [[Closer]]  \rexits: {exits}\n"
    world = asciimap.loads(f"{MAP}{words}:: Start\n[[Arch]]\n{PASSAGES}")
    assert asciimap.check(world) == []
    assert "MapWords" not in Story(world).passages


@pytest.mark.usefixtures("run")
def test_the_page_speaks_the_language_under_the_authors_words(any_page):
    words = ":: MapWords\nrooms: <b>Ställe</b> $& {{\nEast: Steuerbord"
    viewer = Viewer(any_page, publish(SUGARCUBE, MAP + words, PASSAGES, language="de"))
    spoken = "Karte: Yard. Standort: Arch. Ausgänge: Steuerbord (unerkundet)."
    assert viewer.each(DOCK, "[lang=de] [role=status]") == [spoken]
    viewer.press_button("Karte im Vollbild", DOCK)
    assert viewer.each(FULL, "summary") == ["Legende", "<b>Ställe</b> $& {{"]
