"""Tests, in folders that mirror the packages, and under `benchmarks` the benchmarks.

`python tests/run.py` skips what this machine lacks. To run more:

- Browsers: install Chromium and Firefox, and run `npm install` in tests/node and asciimap/_web.
- The page that needs no install: run `.ci/site DIR`, and set ASCIIMAP_SITE to that folder.
- Python for Windows: `.ci/windows` passes its arguments to pytest. It needs Debian and
  micromamba, and installs Wine.
- Godot: run `.ci/godot DIR`, and put DIR/bin on the path.
- Other story formats: set TWEEGO_PATH. If `tweego` is on the path, it is tested too.
- Other people's files, which are not part of the project: set ASCIIMAP_CORPUS to their folder.
- More random walks through the minimap: set ASCIIMAP_WALKS=20 for twine/test_house.py.
- Longer fuzzing: give `--hypothesis-profile long`; for tiles, set ASCIIMAP_FUZZ=25.

ASCIIMAP_REGENERATE=1 redraws the docs' pictures. test_docs.py runs the manual's `sh` and `python`
blocks, and test_docs_programs.py its `console` blocks.
"""
