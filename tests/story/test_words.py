"""Directions and common words in each language, and telling the languages apart."""

from typing import get_args

import msgspec
import pytest

import asciimap
from asciimap._model.directions import DIRECTIONS
from asciimap._model.languages import LANGUAGES
from asciimap._story.bearings import read_bearing
from asciimap._story.climbs import climb_of
from asciimap._story.story import Story
from asciimap._story.words import Topic, detect_language, words_of
from tests.player import tsx
from tests.support import ROOT

LABELS = """
en | Go north. = north | [N]orth = north | North-East = northeast | go w = west | Climb up = up
en | Head back to the south = south | North Tower = | Look north = | O = | No = | Sit down =
es | Ir al norte = north | O = west | E = east | Sube las escaleras = up | Torre Norte = | No =
es | Este cofre = | Hacia el SUROESTE = southwest | North = north | W = west
fr | Aller à l’est = east | Vers le nord-ouest = northwest | O = west | Il est tard = | Tour nord =
de | Nach Norden gehen = north | O = east | NO = northeast | Geh nach Süden = south | Nordturm =
de | Die Treppe hinunter = down | Der wilde Westen =
it | Vai a ovest = west | O = west | Scendi le scale = down | Giù = down | Torre nord = | No =
pt | Ir para o leste = east | L = east | O = west | Siga ao sul = south | Torre Norte = | No =
ru | Идти на север = north | На юго-запад = southwest | З = west | Северная башня =
zh | 往北走 = north | 向東南方前進 = southeast | 上楼 = up | 北塔 = | 东西 = | 去北京 =
ja | 北へ行く = north | 南西に進む = southwest | 階段を上る = up | 北の塔 = | 東京へ行く =
ko | 북쪽으로 간다 = north | 남서쪽 = southwest | 위로 올라간다 = up | 북쪽 탑 = | 동굴로 간다 =
"""

PLACES = [
    ("en", "Back to the kitchen", "Kitchen", True),
    ("en", "Enter the old mill.", "Old Mill", True),
    ("en", "Set fire to the kitchen", "Kitchen", False),
    ("en", "Kitchen knife", "Kitchen", False),
    ("es", "Volver a la cocina", "Cocina", True),
    ("fr", "Entrer dans l’église", "Eglise", True),
    ("de", "Zurück in die Straße gehen", "STRASSE", True),
    ("de", "Die Küche anzünden", "Küche", False),
    ("zh", "回到厨房", "厨房", True),
    ("ja", "台所へ行く", "台所", True),
    ("ko", "부엌으로 간다", "부엌", True),
]

PROSE = {
    "en": "You stand in a cold hall. The door to the cellar is locked.",
    "es": "Estás en una sala fría. La puerta del sótano está cerrada con llave.",
    "fr": "Vous êtes dans une salle froide. La porte de la cave est verrouillée.",
    "de": "Du stehst in einer kalten Halle. Die Tür zum Keller ist verschlossen.",
    "it": "Sei in una sala fredda. La porta della cantina è chiusa a chiave.",
    "pt": "Você está em uma sala fria. A porta do porão está trancada.",
    "ru": "Вы стоите в холодном зале. Дверь в подвал заперта.",
    "zh": "你站在寒冷的大厅里。地下室的门锁着。",
    "ja": "あなたは寒い広間にいる。地下室の扉には鍵がかかっている。",
    "ko": "당신은 차가운 홀에 서 있다. 지하실 문은 잠겨 있다.",
}


def label_cases():
    for line in LABELS.strip().splitlines():
        language, *cases = line.split(" | ")
        for case in cases:
            label, _, direction = case.partition(" =")
            yield language, label, direction.strip() or None


@pytest.mark.parametrize(("language", "label", "direction"), list(label_cases()))
def test_a_label_is_a_direction_only_if_it_says_no_more(language, label, direction):
    bearing = read_bearing(label, language)
    assert (bearing and bearing.direction) == direction


def test_the_minimap_reads_labels_by_the_same_words(tmp_path):
    cases = [
        {
            "patterns": [words_of(each).label_patterns() for each in (language, "en")],
            # Only in Python may a verb come before an initial.
            "directions": [c[1:] for c in label_cases() if c[0] == language and c[1] != "go w"],
            "places": [case[1:] for case in PLACES if case[0] == language],
        }
        for language in LANGUAGES
    ]
    (tmp_path / "cases.json").write_bytes(msgspec.json.encode(cases))
    tsx(ROOT / "tests/web/minimap/read-labels.ts", tmp_path / "cases.json")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_of_a_file_is_read_as_what_it_is_listed_for(language):
    words = words_of(language)
    assert tuple(words.directions) == DIRECTIONS
    assert tuple(words.topics) == get_args(Topic)
    for direction, entries in words.directions.items():
        assert {words.direction(entry.upper()) for entry in entries} == {direction}
    for topic, entries in words.topics.items():
        assert all(words.opens_with(topic, entry) for entry in entries)


@pytest.mark.parametrize(("language", "prose"), PROSE.items())
def test_prose_tells_its_language_and_its_topics(language, prose):
    assert detect_language(prose, []) == language
    words = words_of(language)
    assert words.says("barrier", prose) and words.says("lower_storey", prose)
    assert not words.says("restart", prose) and not words.says("upper_storey", prose)


def test_a_word_is_not_found_within_another():
    assert not words_of("en").says("barrier", "The door is unlocked.")
    assert not words_of("en").says("movement", "Gold")


@pytest.mark.parametrize(
    ("language", "label", "direction"),
    [
        ("es", "Ir al norte, hacia el bosque", "north"),
        ("es", "Este cofre", None),
        ("fr", "Descendre à la cave", "down"),
        ("ja", "北へ進んで森に入る", "north"),
        ("zh", "去北京", None),
    ],
)
def test_a_longer_label_may_open_with_a_direction(language, label, direction):
    assert words_of(language).opening_direction(label) == direction


@pytest.mark.parametrize(
    ("prose", "labels", "language"),
    [
        ("", ["Norden", "Westen", "Osten"], "de"),
        ("", ["Norte", "Sul", "Leste"], "pt"),
        ("", ["北へ", "南へ"], "ja"),
        ("", ["N", "O", "S", "E"], "en"),
        ("", [], "en"),
        ("Je staat in een koude hal. De deur van de kelder zit op slot.", ["Noord"], "en"),
    ],
)
def test_labels_alone_may_tell_a_language_and_an_unknown_one_is_english(prose, labels, language):
    assert detect_language(prose, labels) == language


@pytest.mark.parametrize(
    ("maps", "label", "climb"),
    [
        (("One", "Two"), "Go downstairs", "down"),
        (("One", "Two"), "Onward", None),
        (("Ground floor", "Upper floor"), "Onward", "up"),
        (("Basement", "Basement 2"), "Onward", "down"),
        (("Level 1", "Level 2"), "Onward", None),
        (("Hall", "Cellar"), "Go up to the cellar", "up"),
    ],
)
def test_stairs_lead_up_or_down_only_where_the_story_says_so(maps, label, climb):
    near = f':: {maps[0]} [map]\nA\nlegend:\nroom A "Arch"\nstairs A "Barn"\n'
    far = f':: {maps[1]} [map]\nB\nlegend:\nroom B "Barn"\n'
    story = Story(asciimap.loads(f"{near}{far}:: Arch\n[[{label}->Barn]]\n:: Barn\n[[Arch]]"))
    assert climb_of(story, story.room_graph.connections[0]) == climb
