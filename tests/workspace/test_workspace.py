"""Every job works on text in memory, and an edit costs only the passage that it touches."""

from pathlib import Path

import pytest
from lark import Lark

import asciimap
from asciimap._story.markup.source import Source
from asciimap._twine.build import make_minimap
from asciimap._twine.compiled import merged_story
from asciimap._twine.sources import SourceFile, Sources
from asciimap._workspace.loading import find_inputs, read_workspace
from asciimap._workspace.workspace import Workspace
from tests.support import SAMPLES, write

STATION = {path.name: path.read_text("utf-8") for path in sorted((SAMPLES / "station").iterdir())}


@pytest.mark.usefixtures("run")
def test_unsaved_text_is_laid_over_a_folder():
    saved = write("src/map.twee", ':: M [map]\nH\nlegend:\nroom H "Hall"\n')
    write("src/story.twee", ":: Hall\n")
    unsaved = {str(saved): ':: M [map]\nH\nlegend:\nroom H "Attic"\n'}
    workspace = read_workspace(find_inputs(["src"]), asciimap.Reading(), unsaved)
    assert [finding.rule for finding in asciimap.check(workspace.world)] == ["missing-passage"]
    workspace = workspace.with_texts({"new.twee": ":: Attic\n"})
    assert asciimap.check(workspace.world) == []
    assert "Hall" in saved.read_text()


@pytest.mark.usefixtures("run")
def test_a_build_in_memory_equals_one_from_files():
    workspace = Workspace.from_texts(STATION)
    files = [SourceFile(Path(name), Path(name), is_named=True) for name in workspace.documents]
    built = merged_story(Sources(files, workspace, code={}), make_minimap(workspace.world).code)
    assert list(Path().iterdir()) == []
    asciimap.build(SAMPLES / "station", output="built.twee")
    assert built == Path("built.twee").read_bytes()


def test_only_the_passage_that_changed_is_parsed_again(monkeypatch):
    text = STATION["story.twee"] + STATION["maps.twee"]
    parsed = []

    def spy(function):
        def recording(*arguments):
            parsed.extend(argument for argument in arguments if isinstance(argument, str))
            return function(*arguments)

        return recording

    monkeypatch.setattr(Lark, "parse", spy(Lark.parse))
    monkeypatch.setattr(Source, "__init__", spy(Source.__init__))
    workspace = Workspace.from_texts({"all.twee": text})
    assert asciimap.check(workspace.world) == []

    parsed.clear()
    changed = text.replace("Six suits", "[[North->Spine]]\n\nSix suits")
    findings = asciimap.check(workspace.with_texts({"all.twee": changed}).world)
    assert parsed
    bodies = [source for source in parsed if source != "Airlock"]
    assert all("Six suits" in source and source.count("::") <= 1 for source in bodies)
    assert findings
    assert findings == asciimap.check(asciimap.loads(changed, name="all.twee"))


def test_findings_in_a_map_that_moved_have_its_new_lines():
    text = ':: Start\n:: M [map]\nH\nlegend:\nroom H "Start"\nroom G "Gone"\n'
    moved = Workspace.from_texts({"s": text}).with_texts({"s": text.replace("\n", "\nHello.\n", 1)})
    assert [(f.rule, f.at.line) for f in asciimap.check(moved.world)] == [("unused-room", 7)]
