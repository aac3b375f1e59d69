"""The browser code's own tests, which run in Node, and the bundles that are committed."""

from pathlib import Path

import pytest

from tests.player import WEB, tsx

HERE = Path(__file__).parent

NODE_TESTS = sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.ts"))
assert NODE_TESTS


@pytest.mark.parametrize("name", NODE_TESTS)
def test_in_node(name):
    tsx("--test", HERE / name)


def test_the_bundles_are_current():
    tsx(WEB / "bundler/bundle.ts", "--check")
