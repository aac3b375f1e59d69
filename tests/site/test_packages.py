"""What `.ci/site` puts into the page's Python."""

import json
import runpy
from pathlib import Path

from asciimap._syntax.grammar import STARTS
from tests.support import ROOT


def test_a_new_dependency_goes_into_the_page_unless_it_is_pinned_or_of_no_use_there():
    unpinned = runpy.run_path(str(ROOT / ".ci/site_packages.py"))["unpinned"]
    listed = ["NumPy>=2.0", "colorama>=0.4; sys_platform == 'win32'", "some_layout[fast]>=1"]
    assert unpinned(listed, ["numpy==2.6.0"]) == ["some_layout[fast]>=1"]


def test_every_grammar_says_where_it_is_entered():
    assert set(STARTS) == {path.stem for path in (ROOT / "grammars").glob("*.lark")}


def test_the_page_has_no_source_to_compile_and_no_tables_to_build(site):
    paths = [path for path, _ in json.loads(Path(site, "site.json").read_text())["packages"]]
    assert [path for path in paths if path.endswith(".py")] == []
    tables = {Path(path).stem for path in paths if path.endswith(".tables")}
    assert tables == {f"{name}.{start}" for name in STARTS for start in STARTS[name]}
