"""Click at random through public stories, and count the moves that `links` lists."""

import sys
from collections import defaultdict
from contextlib import suppress

from playwright.sync_api import Error

from asciimap._story.searches import reachable
from tests.benchmarks.public_stories import page_of, story_options
from tests.player import headless_chromium
from tests.story.engine import playing

GAMES = 3
CLICKS = 100
LEAST_LISTED = 0.99

WALK = """async ([seed, clicks]) => {
    const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const tried = new Map();
    let here = probe.at();
    const look = async () => {
        if (probe.at() !== here) await moved(here, (here = probe.at()));
    };
    for (let click = 0; click < clicks; click++) {
        if (probe.links().length === 0) await probe.wait(300);
        await look();
        // The link that was tried least, so that the walk gets on with the story.
        const links = probe.links().map((link) => {
            const key = `${here}/${link.textContent}/${link.dataset.passage}`;
            return { link, key, order: (tried.get(key) ?? 0) + random() * 1.5 };
        });
        const [choice] = links.sort((one, other) => one.order - other.order);
        if (!choice) return;
        tried.set(choice.key, (tried.get(choice.key) ?? 0) + 1);
        await probe.press(choice.link);
        await look();
    }
}"""


def real_moves(browser, story):
    """Each different move from one passage to another, and whether it led to a new passage."""
    moves = {}
    for game in range(GAMES):
        seen = set()

        def moved(source, target, seen=seen):
            seen.add(source)
            moves[source, target] = moves.get((source, target), False) or target not in seen

        # A restart reloads the page, which ends the walk.
        with suppress(Error), playing(browser, page_of(story)) as page:
            page.expose_function("moved", moved)
            page.evaluate(WALK, [1 + game * 7919, CLICKS])
    return moves


def unlisted(story, moves):
    """A move may pass through jumps too quickly to be seen. A way back covers any old passage."""
    exits = defaultdict(list)
    for exit in story.graph.exits:
        exits[exit.source].append(exit)
    jumps = {
        name: [e.target for e in (*exits[name], *exits[None]) if e.kind == "jump" and e.target]
        for name in story.passages
    }
    for (source, target), is_new in moves.items():
        own = [e for e in (*exits[story.passage_called(source)], *exits[None]) if not e.fault]
        targets = reachable(jumps, filter(None, (exit.target for exit in own)))
        goes_back = not is_new and any(exit.kind == "back" for exit in own)
        if story.passage_called(target) not in targets and not goes_back:
            yield source, target


@story_options
def main(entries):
    """Exits 1 if too few moves are listed. NAMES are parts of the stories' names."""
    made = missed = 0
    with headless_chromium() as browser:
        for entry in entries:
            moves = real_moves(browser, entry["story"])
            misses = list(unlisted(entry["story"], moves))
            print(f"{entry['repo']}: {len(moves)} moves, unlisted: {misses}", flush=True)
            made, missed = made + len(moves), missed + len(misses)
    print(f"{made - missed} of {made} moves are listed ({1 - missed / made:.1%}).")
    sys.exit(0 if made - missed >= LEAST_LISTED * made else 1)


if __name__ == "__main__":
    main()
