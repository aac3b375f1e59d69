"""The part of a story that is play, unlike its menus, its endings and its restarts."""

from collections.abc import Set

from asciimap._draft import labels
from asciimap._draft.flow import Flow, Lead, Leads


def steps_within_play(flow: Flow, rooms: Set[str] = frozenset()) -> Leads:
    """A link between two of these rooms always counts, whatever their names or its label."""
    compass_ends = {
        step.target for steps in flow.steps.values() for step in steps if step.direction
    }
    beside_start = {step.target for step in flow.steps[flow.start]}

    def is_outside_play(name: str) -> bool:
        is_menu = labels.names_a_menu(name) or (name in flow.on_every_page and not flow.steps[name])
        is_ending = labels.names_an_ending(name) and not any(s.direction for s in flow.steps[name])
        return name not in rooms and (is_ending or (is_menu and name not in compass_ends))

    def starts_over(name: str, step: Lead) -> bool:
        if name in rooms and step.target in rooms:
            return False
        if step.target != flow.start or step.direction or labels.names_a_place(flow.start):
            return labels.is_restart(step.label)
        # Far into the story, a passage that leads only to its opening is an ending.
        is_last = name not in beside_start and len({s.target for s in flow.steps[name]}) == 1
        is_walk = labels.is_going_back(step.label) or labels.names_a_place(name)
        is_ending = is_last and not is_walk and labels.names_an_opening(flow.start)
        return is_ending or labels.is_restart(step.label)

    inside = dict.fromkeys(name for name in flow.passages if not is_outside_play(name))
    return {
        name: [
            step
            for step in flow.steps[name]
            if step.target in inside and not starts_over(name, step)
        ]
        for name in inside
    }
