"""All browser code. The TypeScript is bundled into dist/, so that installing needs no Node.

After changing it, run `npm run format`, `bundle` and `check` in this folder, and commit dist/ too.
Each folder's `data.ts` describes what Python hands it.

minimap/ is what a built story runs. It must stay under 40 kB gzipped, with its styles.

- An adapter in formats/ reads the story's trail of passages, its variables and its links.
- story-graph.ts looks each move up in the exits that `_twine/page_data.py` wrote, where
  `crossings.py` has marked those that go round the map's ways.
- recorder.ts notes in a story variable what the trail cannot show.
- stops.ts and fog.ts work out what the player knows, and travel/trips.ts where a click leads,
  without touching the page.
- picture.ts shows that on the SVG that Python drew, and descriptions.ts says it in words.ts.
- view/ frames the picture and sets its names, full/ is the full-screen map, and dock.ts makes
  space in the page.

It shares a script element with the author's code, so none of its errors may get out. It is bundled
in the syntax of 2015, which old browsers can parse, and `_formats/script.py` catches what it throws
as it loads. After that every callback passes through boundary.ts, as ESLint insists. The first
error stops them all, and takes the map off the page until a reload.

editor/ is the page of `asciimap edit`, and holds no rule about maps. mount.ts puts it together over
a `Transport`. session/ sends one request at a time and keeps unsaved work. canvas/ makes strokes
from pointers and keys, and each tool in drawing/ turns a stroke into an operation.

site/ hosts editor/ on a static page, with the same Python in a worker. site/twine/ is the proofing
format. `.ci/site` builds it, with Python and Lark's tables compiled ahead; none of it is committed.

playground/ looks tiles up in tables that Python computed. shared/ has pan, zoom and storage.
In bundler/, story-script.ts respells whatever a Twine compiler would damage, such as `$` and `{{`,
so the source need not avoid them.
"""

from pathlib import Path


def built_file(name: str) -> str:
    """The text of a file in dist/, such as `minimap.js`."""
    return Path(__file__).with_name("dist").joinpath(name).read_text(encoding="utf-8")
