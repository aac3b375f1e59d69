"""What the author should look over after a draft."""

from asciimap._draft.drafting import RoomChoice, choose_places
from asciimap._draft.places import Places
from asciimap._draft.review import review_draft
from asciimap._editor.replies import DraftDecision, ReviewReply, RolesReply, UnfollowedLinkState
from asciimap._editor.tidying.roles import role_of
from asciimap._formats.world import World
from asciimap._model.findings import AsciimapError
from asciimap._model.passage import USER_SCRIPT
from asciimap._story.story import Story


def describe_review(world: World) -> ReviewReply:
    story = Story(world)
    try:
        places = choose_places(story, RoomChoice())
    except AsciimapError:  # A chart has no doubtful places, but it may lack links.
        places = Places(rooms=[], scenes={}, moves=[], start=None, shared=[])
    review = review_draft(story, places)
    return ReviewReply(
        decisions=[
            DraftDecision(each.passage, each.role, each.reason, each.line, each.room)
            for each in review.decisions
        ],
        unfollowed=[
            UnfollowedLinkState(_name_in_twine(each.passage), each.label, each.reason, each.line)
            for each in review.unfollowed
        ],
    )


def _name_in_twine(passage: str) -> str:
    return "Story JavaScript" if passage == USER_SCRIPT else passage


def describe_roles(world: World, passages: list[str]) -> RolesReply:
    story = Story(world)
    return RolesReply([role_of(story, passage) for passage in passages])
