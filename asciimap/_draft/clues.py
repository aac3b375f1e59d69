"""Everything that speaks for or against a passage being a place, and how much.

The weights are log odds. `tests/benchmarks/weights.py` fits them to labelled stories, and they
are then rounded. Each reason follows "because", and speaks of the passage as "it".
"""

from enum import Enum


class Clue(Enum):
    ANY_PASSAGE = -2.3, "most passages are not places"

    # The shape of the story
    COMPASS_IN = 0.7, "a link with a direction leads to it"
    COMPASS_OUT = 0.2, "its links have directions"
    COMPASS_AND_BACK = 2.1, "the player goes to and fro by the compass between it and another"
    COMPASS_STORY = 4.0, "it is on a compass link in a story of compass links"
    TWO_WAY = 0.2, "the player can go to it and come straight back"
    HUB = 0.2, "the player goes to and fro between it and several others"
    NETWORK = 1.3, "it and a neighbour each have several ways that can be walked back"
    CROSSING = 0.4, "it has several ways in and out"
    IN_CIRCUIT = 0.2, "the player can come back to it"
    RETURNED_START = 0.3, "the player starts there and can come back"
    ONE_WAY_ON = -0.3, "it leads to one passage only"
    ONLY_BACK = -1.3, "it only has a back link"
    ENDS = -0.2, "the story stops there"
    UNREACHED = -1.0, "no link that can be followed leads to it"
    COMMON_FATE = -1.2, "many passages lead one way to it"
    SAME_CHOICES = -0.8, "it offers the choices of the passage before it"
    SETS_AND_RETURNS = -0.2, "it sets a variable and returns"
    JUMPS_ON = -0.6, "it sends the player on without a click"
    REFUSES = -8.0, "it only says that the way is barred"

    # Its name and tags
    PROPER_NAME = 0.2, "its name has a place's capitals"
    PLACE_NAME = 0.5, "it is named as a place"
    PLACE_IN_NAME = 0.9, "its name has a word for a place"
    PLACE_TAG = 3.6, "its tag marks it as a place"
    PLACE_PREFIX = 0.5, "its prefix marks it as a place"
    THING_NAME = -1.2, "it is named as a thing"
    DEED_NAME = -1.7, "it is named as something done or said"
    LONG_NAME = -0.2, "its name is a sentence"
    PART_OF_NAME = -1.0, "it is named as a part of the passage before it"
    NUMBERED_SEQUEL = -1.4, "it is numbered as a sequel"

    # What links say
    GONE_TO = 1.1, "a link to it tells of going there"
    GONE_BACK_TO = 0.2, "a link to it tells of going back there"
    CALLED_A_PLACE = 0.5, "a link calls it a place"
    CALLED_BY_NAME = 0.2, "several passages link to it by its name"
    ONLY_DEEDS_LEAD = -1.1, "the links to it are things to do or say"
    CALLED_A_THING = -0.3, "a link calls it a thing"
    THROUGH_DOOR = 0.8, "a link to it tells of a door or a turning"
    LEFT = 0.5, "it has a link for leaving it"
    GOES_ON = 0.2, "its links tell of going elsewhere"

    # What it says
    OWN_LOCATION = 0.4, "it sets the variable that says where the player is"
    NO_OWN_LOCATION = -0.7, "it does not set the player's location"
    HEADING = 0.4, "it has a heading of its own"
    PLACE_HEADING = 0.7, "its heading names a place"
    SAYS_WHERE = 0.6, "it opens by saying where the player is"
    OPENS_WITH_PLACE = 1.3, "its first sentence tells of a place"
    TELLS_OF_WAYS = 0.2, "it tells of doors or directions"
    TALK = -0.2, "it opens with talk"

    # Its neighbours, as the clues above have judged them
    AMONG_PLACES = 0.6, "it is offered beside places"
    AMONG_OTHERS = -0.2, "it is offered beside passages that are not places"
    BETWEEN_PLACES = 0.2, "it leads to several places"
    BESIDE_PLACE = 0.6, "the player goes to and fro between it and a place"
    JOINS_PLACES = 0.8, "the player goes to and fro between it and several places"
    STORY_OF_PLACES = 0.4, "much of this story is places"
    NAMED_LIKE_THE_REST = 1.1, "it is named as a place in a story of places"
    OFF_THE_COMPASS = -1.2, "it only leads back and is on no compass link as most places are"
    KIN_ARE_PLACES = 0.3, "others with its tag or prefix are places"
    KIN_ARE_NOT = -0.9, "others with its tag or prefix are not places"

    def __init__(self, weight: float, reason: str) -> None:
        self.weight = weight
        self.reason = reason
