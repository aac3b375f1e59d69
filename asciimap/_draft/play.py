"""The part of a story that is play, unlike its menus, its endings and its restarts."""

import re
from collections.abc import Set

from asciimap._draft.flow import Flow, Lead, Leads
from asciimap._draft.wording import words_in
from asciimap._story.endings import is_menu

_FOR_THE_AUTHOR = re.compile(r"\b(?:debug|debugging|cheats?|template)\b|^test(?:ing)?(?: \d+)?$")


def _outside_play(flow: Flow) -> set[str]:
    """The passages that happen in no place."""
    by_compass = {step.target for steps in flow.steps.values() for step in steps if step.direction}
    found = set()
    for name in flow.passages:
        passage = flow.story.passages[name]
        is_for_author = passage.is_private or any(
            _FOR_THE_AUTHOR.search(words_in(word)) for word in (name, *passage.tags)
        )
        is_aside = name in flow.on_every_page and not flow.steps[name]
        is_beside_story = name not in by_compass and (is_aside or is_menu(flow.story, name))
        is_ending = name in flow.endings and flow.wording.says("ending", name)
        if name in flow.ignored or is_for_author or is_beside_story or is_ending:
            found.add(name)
    return found


def steps_within_play(flow: Flow, rooms: Set[str] = frozenset()) -> Leads:
    """A link between two of these rooms always counts, whatever their names or its label."""
    outside = _outside_play(flow) - rooms

    def starts_over(name: str, step: Lead) -> bool:
        if name in rooms and step.target in rooms:
            return False
        is_restart = step.target == flow.start and flow.wording.says("restart", step.label)
        return is_restart or (name in flow.endings and not step.direction)

    return {
        name: [s for s in flow.steps[name] if s.target not in outside and not starts_over(name, s)]
        for name in flow.passages
        if name not in outside
    }
