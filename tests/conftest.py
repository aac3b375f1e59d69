"""Fixtures that every test module shares."""

import os
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from asciimap._cli.group import cli

# These modules hold assertions for the tests, which should fail as clearly as their own.
pytest.register_assert_rewrite(
    "tests.player", "tests.support", "tests.twine", "tests.editor", "tests.site"
)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.register_profile("long", deadline=None, database=None, max_examples=5000)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Every test starts in a folder of its own, so that none writes into the checkout."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """The record of outputs stays out of the user's cache, for the commands we start too."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("cache")
        patch.setenv("ASCIIMAP_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="session", autouse=True)
def kept_bytecode():
    """Or each command that we start would compile the package and build Lark's tables anew."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture
def run(monkeypatch):
    """Run the command line. Any exception but an exit fails the test."""
    monkeypatch.setenv("COLUMNS", "80")

    def invoke(*args, stdin=None):
        return CliRunner().invoke(cli, list(map(str, args)), input=stdin, catch_exceptions=False)

    return invoke


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("ASCIIMAP_CORPUS"):
        pytest.skip("set ASCIIMAP_CORPUS to the folder of other people's files")
    return Path(os.environ["ASCIIMAP_CORPUS"]).resolve()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect

    from tests.player import headless_chromium

    expect.set_options(timeout=30_000)  # So that a busy machine fails no test.
    with headless_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    from tests.firefox import launch

    with launch(tmp_path_factory.mktemp("firefox")) as session:
        yield session


@pytest.fixture(params=["chromium", "firefox"])
def any_page(request):
    """A page in each browser. Use only those of Playwright's methods that `FirefoxPage` has."""
    if request.param == "firefox":
        page = request.getfixturevalue("firefox").new_page()
    else:
        page = request.getfixturevalue("browser").new_page()
        # Explorer asks for web fonts. Answer here, so that nothing leaves the machine.
        page.route(re.compile("^https?://"), lambda route: route.fulfill(body=""))
    page.add_init_script(
        "window.errors = []; addEventListener('error', e => errors.push(e.message))"
    )
    yield page
    errors = page.evaluate("() => window.errors ?? []")
    page.close()
    assert errors == []
