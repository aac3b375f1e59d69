"""Fixtures that every test module shares."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from asciimap._cli import cli

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.register_profile("long", deadline=None, database=None, max_examples=5000)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line inside an empty folder. Any exception but an exit fails the test."""
    monkeypatch.chdir(tmp_path)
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
    """Headless Chromium, with no traffic of its own."""
    from playwright.sync_api import sync_playwright

    from tests.support import program

    path = program("chromium", "chromium-browser", "google-chrome")
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=flags, chromium_sandbox=not is_root
        )
        yield chromium
        chromium.close()
