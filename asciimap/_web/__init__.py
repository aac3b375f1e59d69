"""All browser code. The TypeScript is bundled into dist/, so that installing needs no Node.

After changing it, run `npm run bundle` in this folder and commit dist/ too.
"""

from pathlib import Path


def built_file(name: str) -> str:
    """The text of a file in dist/, such as `minimap.js`."""
    return Path(__file__).with_name("dist").joinpath(name).read_text(encoding="utf-8")
