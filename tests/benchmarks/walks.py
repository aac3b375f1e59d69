"""Solve the public stories, and replay each walk that is found in the story's real format."""

import sys
from collections import Counter

from asciimap._story.endings import endings_of
from asciimap._story.play.solving import solve_story
from tests.benchmarks.public_stories import page_of, story_options
from tests.player import headless_chromium
from tests.story.engine import misstep, playing

LEAST_SOLVED = 2 / 3


def runs(browser, story):
    """Whether its first page shows anything but an error."""
    with playing(browser, page_of(story)) as page:
        text = page.evaluate("() => document.documentElement.innerText")
        return bool(page.evaluate("() => probe.labels()")) or "Error" not in text


@story_options
def main(entries):
    """Exits 1 if a walk fails, or too few stories get one. NAMES are parts of their names."""
    total = Counter()
    with headless_chromium() as browser:
        for entry in entries:
            story = entry["story"]
            solutions = solve_story(story, None) if endings_of(story) else []
            found = [each for each in solutions if each.status == "found"]
            if found and not runs(browser, story):
                print(f"{entry['repo']}: its first page needs files that are not the story's")
                found = []
            failures = {each.goal: misstep(browser, page_of(story), each.steps) for each in found}
            replayed = list(failures.values()).count(None)
            statuses = dict(Counter(each.status for each in solutions))
            print(f"{entry['repo']}: {replayed} replay, of {statuses or 'no ending'}", flush=True)
            for goal in filter(failures.get, failures):
                print(f"  {goal} FAILED at {failures[goal]}", flush=True)
            total.update(
                stories=bool(solutions), solved=replayed > 0, walks=len(found), replayed=replayed
            )
    print(f"Of {total['stories']} stories with an ending, {total['solved']} get a walk.")
    print(f"{total['replayed']} of {total['walks']} walks replay.")
    is_enough = total["solved"] >= LEAST_SOLVED * total["stories"]
    sys.exit(0 if is_enough and total["replayed"] == total["walks"] else 1)


if __name__ == "__main__":
    main()
