"""What the English words of a link or a passage's name say about places.

These lists only settle what the shape of a story leaves open.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from asciimap._model.directions import DIRECTIONS, STEPS, Direction
from asciimap._model.languages import Language
from asciimap._story.bearings import read_bearing
from asciimap._story.words import words_of

_COMPASS = re.compile(r"\b((?:north|south)(?:[ -]?(?:east|west))?|east|west)(?:ern|wards?)?\b")
_MOVING = "go|walk|head|move|run|crawl|swim|ride|jump|continue|travel|back"
_STAIRS = "stair|steps|ladder|lift|elevator"
_LEVEL_GOAL = r"the\b|a\b|to (?!(?:\w+ ){0,2}(?:attic|basement|cellar|deck|floor|level|loft|roof))"
"""One goes down the road, or up to the door, without climbing."""
_VERTICAL = re.compile(
    rf"\b(?:(?:{_MOVING})(?: back| on| further)? )(up|down)\b(?! (?:{_LEVEL_GOAL}))"
    rf"|\b(?:climb(?: back| further)?|(?:{_STAIRS})\w*(?: \w+)?) (up|down)\b"
    rf"|\b(up|down) ?(?:stairs\b|(?:the|a) (?:\w+ )?(?:{_STAIRS}|rope|well|shaft|hole))"
    r"|\b(ascend|descend)\b"
)
_TURN = re.compile(r"\b(left|right(?! away| now| back)|forwards?|straight|ahead)\b")
_TURNS: dict[str, Direction] = {"left": "west", "right": "east"}
_MOVEMENT = re.compile(
    r"(?:(?:go|walk|head|move|run|travel|step|return|back)(?: back)? (?:to|into|in|inside)"
    r"|enter|visit) (?!sleep|bed\b|work|(?:the |your |a )?(?:\w+ )?(?:code|password|name)\b)"
)
_GOING_BACK = re.compile(r"\b(?:back|return|leave|retreat)\b")
_WATCHING = "talk|speak|ask|tell|say|chat|look|examine|inspect|search|read|listen|think|peek|peer"
"""Whatever direction follows these, the player stays put."""
_ACTION = re.compile(
    rf"(?:{_WATCHING}|take|get|grab|pick|use|open|close|unlock|push|pull|eat|drink|sleep|wait"
    "|check|give|buy|sell|fight|attack|try|touch|smell|turn|sit|answer|about|investigate|put|throw"
    "|jump|tie|untie|swing|hide|run|flee|keep|stay|leave|call|kill|kick|knock|press|drop|wear|fix"
    "|find|follow|ignore|accept|refuse|continue|wake|let|don t|do|i|you|yes|no)\\b"
    # Any word before an article or a pronoun is most likely a verb, as in "Light the lamp".
    r"|(?!(?:go|enter|visit|in|inside|outside|on|at|by|under|behind|near|beyond|above|below) )"
    r"[a-z]+ (?:the|an?|your|my|it|him|her|them) "
)
_SPEECH = re.compile(r"""[?!]\W*$|^["“].*["”]$""")
_THING = re.compile(
    "altar|bed|book|bookcase|bookshelf|box|cabinet|chair|chest|clock|computer|counter|cupboard"
    "|desk|door|drawer|dresser|fireplace|fridge|key|lever|mirror|note|painting|piano|safe|shelf"
    "|sink|statue|stove|table|terminal|wardrobe|window"
)
_OPENING = re.compile(r"(?:game |the )?(?:start|begin|beginning|intro|introduction|prologue)\b")
_MENU = re.compile(
    r"\W*(?:(?:main|game|start|title|pause) )?(?:inventory|inv|menu|help|credits|about|settings"
    r"|options|save|load|stats|status|journal|instructions|how to play|achievements|map|title"
    r"|hints?|notes|codex|glossary)(?: screen| page)?\W*"
)
_ENDING = re.compile(
    r"\b(?:the end|ending|game ?over|death|dead$|die|died|you win|win$|end$|lose$)"
)
_RESTART = re.compile(
    r"restart|replay|(?:play|try|start|begin) (?:\w+ )?again|start over|new game|main menu"
    r"|(?:back|return|go) to (?:the )?(?:start|beginning|title)|^again$"
)
_STATE = re.compile(
    r"^(?:(?:go |head )?back (?:to|in|into|at)|return to|re ?enter|still in) (?:the )?"
    r"|(?: (?:again|revisit|revisited|return|later|after|before|dark|lit|night|day|empty|locked"
    r"|unlocked|alt|cont|continued|extended|intro|first time|first visit|(?:with|without|no) .+))+$"
)
_PLACE_NOUN = re.compile(
    r"(?:(?<!mush)(?<!^b)(?<!^g)room|hall|house|yard|shop|(?<!^re)store)$"
    r"|(?:hall|door|stair|drive|passage|alley|path|walk|gate|sub|high|entry|arch)way$|^(?:"
    "airlock|alley|apartment|archive|area|arena|armou?ry|atrium|attic|auditorium|avenue|bakery"
    "|balcony|bank|bar|barn|barracks|basement|bay|beach|bridge|bunker|cabin|cafe|cafeteria|camp"
    "|canteen|canyon|castle|cave|cavern|cell|cellar|cemetery|chamber|chapel|church|city|clearing"
    "|cliff|closet|coast|cockpit|conservatory|corridor|cottage|court|creek|crossroads|crypt|deck"
    "|den|desert|diner|docks?|dorm|dormitory|downstairs|dungeon|elevator|engineering|entrance"
    "|factory|farm|field|forest|forge|fort|fortress|foyer|gallery|galley|garage|garden|gate|glade"
    "|graveyard|grove|gym|hangar|harbou?r|headquarters|hill|hold|home|hospital|hotel|hut|infirmary"
    "|inn|island|junction|jungle|kingdom|kitchen|lab|laboratory|labyrinth|lair|lake|landing|lane"
    "|laundry|lavatory|lawn|library|lift|lighthouse|lobby|loft|lounge|mall|manor|mansion|market"
    "|marsh|maze|meadow|medbay|mill|mine|monastery|morgue|mountain|museum|nursery|oasis"
    "|observatory|office|orchard|outside|palace|pantry|park|parlou?r|passage|path|patio|peak|pier"
    "|plains|plaza|pond|porch|port|prison|pub|quarters|ravine|reactor|restaurant|ridge|river|road"
    "|roof|ruins|sanctum|school|scullery|sewers?|shaft|shed|shore|shrine|smithy|square|stables?"
    "|staircase|stairs|stairwell|station|street|studio|study|suite|summit|swamp|tavern|temple"
    "|terrace|theat(?:er|re)|tomb|tower|town|trail|tunnel|upstairs|valley|vault|veranda|vestibule"
    "|village|waterfall|wharf|wing|woods"
    "|stream)s?$"
)


def read_label(
    label: str, target: str, language: Language
) -> tuple[Direction | None, Direction | None]:
    """The direction that a link's label fixes, and one that it only hints at."""
    if bearing := read_bearing(label, language):
        if bearing.direction in ("in", "out"):
            return None, bearing.direction
        return bearing.direction, None
    if language != "en" and (opening := _opening_direction(label, language)):
        return opening, None
    words = _words(label)
    if re.match(rf"(?:{_WATCHING})\b", words):
        return None, None
    compass = {_direction(found) for found in _COMPASS.findall(words)}
    if len(compass) == 1:
        (direction,) = compass
        # In "North Tower" the word belongs to a name, and the tower may be reached from any side.
        is_name = direction in _words(target).replace(" ", "") and words.endswith(_words(target))
        return (None, direction) if is_name else (direction, None)
    if vertical := _VERTICAL.search(words):
        return "up" if vertical[vertical.lastindex or 0] in ("up", "ascend") else "down", None
    turn = _TURN.search(words)
    return None, _TURNS.get(turn[1], "north") if turn else None


def _opening_direction(label: str, language: Language) -> Direction | None:
    """One may "go up" to a door or into a carriage, so a climb must name the storey."""
    words = words_of(language)
    direction = words.opening_direction(label)
    names_storey = words.says("upper_storey", label) or words.says("lower_storey", label)
    return (
        direction if direction in STEPS or (direction in ("up", "down") and names_storey) else None
    )


def names_a_place(name: str) -> bool:
    """Such as "Kitchen", "Room 12" or "Hall of Kings", but not "Kitchen knife"."""
    return _PLACE_NOUN.search(_main_noun(name)) is not None and not is_action(name)


def names_a_thing(name: str) -> bool:
    return _THING.fullmatch(_main_noun(name)) is not None


def names_an_opening(name: str) -> bool:
    return _OPENING.match(_words(name)) is not None


def is_movement(label: str) -> bool:
    return _MOVEMENT.match(_words(label)) is not None


def is_going(name: str) -> bool:
    """Such as "Go through the tunnel", which may be a step of a tale as well as a place."""
    return re.match(rf"(?:{_MOVING}|enter|return)\b", _words(name)) is not None


def is_going_back(label: str) -> bool:
    return _GOING_BACK.search(_words(label)) is not None


def is_action(text: str) -> bool:
    """Something that the player does or says."""
    return _ACTION.match(_words(text)) is not None or _SPEECH.search(text) is not None


def shorter_names(name: str) -> Iterator[str]:
    """What "Hall again", "Hall (dark)" or "Back in the hall" may be a variant of, as a `key`."""
    yield key(re.sub(r"\s*[(\[].*[)\]]$", "", name))
    yield _STATE.sub("", key(name))


def without_number(name: str) -> str:
    """The `key` of "Kitchen", given "Kitchen2"."""
    return re.sub(r" \d{1,2}$", "", key(name))


def key(name: str) -> str:
    """The same for names that differ only in case, punctuation or a leading "The"."""
    return _words(name).removeprefix("the ")


def names_a_menu(name: str) -> bool:
    return _MENU.fullmatch(_words(name)) is not None


def names_an_ending(name: str) -> bool:
    return _ENDING.search(_words(name).rstrip(" 0123456789").replace("dead end", "")) is not None


def is_restart(label: str) -> bool:
    return _RESTART.search(_words(label)) is not None


def _main_noun(name: str) -> str:
    head = re.split(r" (?:of|by|at|in|on|with) ", _words(name))[0]
    words = [word for word in head.split() if len(word) > 1 and not word.isdigit()]
    return next((word for word in reversed(words) if not _COMPASS.fullmatch(word)), "")


@lru_cache(maxsize=1 << 16)
def _words(text: str) -> str:
    """In lower case and parted by spaces, even where the author wrote engineRoom2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", re.sub(r"<[^<>]*>", "", text))
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def _direction(word: str) -> Direction:
    joined = word.replace(" ", "")
    return next(direction for direction in DIRECTIONS if direction == joined)
