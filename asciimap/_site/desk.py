"""The story that is open on the page. It is a folder, worked on just as the commands would."""

import os
from pathlib import Path
from typing import Any

import msgspec

from asciimap._editor import requests as editor_requests
from asciimap._editor.operations import carry_out
from asciimap._editor.respond import read_request, reply_with, respond
from asciimap._editor.session import Session
from asciimap._formats.published import split_archive
from asciimap._formats.reading import Reading
from asciimap._model.findings import NOWHERE, AsciimapError, refusal
from asciimap._site import requests
from asciimap._site.dropped import Texts, find_stories, without_code
from asciimap._site.merging import HOME, merge
from asciimap._story.story import Story
from asciimap._twine.build import build
from asciimap._workspace.files import read_text
from asciimap._workspace.guard import write_outputs
from asciimap._workspace.outputs import Output

_DECODER = msgspec.json.Decoder(requests.Request)


class Desk:
    def __init__(self, root: str) -> None:
        """It changes the working directory, so that messages name files as the author did."""
        self._root = Path(root)
        self._opened_count = 0
        self._session: Session | None = None
        self._files: Texts = {}

    def respond_to_page(self, request: str) -> str:
        data = request.encode(errors="replace")
        return reply_with(lambda: self._answer(read_request(_DECODER, data))).decode()

    def respond_to_editor(self, request: str) -> str:
        return respond(self._open_session, request.encode(errors="replace")).decode()

    @property
    def _open_session(self) -> Session:
        if self._session is None:
            raise refusal(NOWHERE, "bad-request", "No story is open.", "Reload the page.")
        return self._session

    def _answer(self, request: requests.Request) -> dict[str, Any]:
        match request:
            case requests.FindStories():
                return {"stories": [story._asdict() for story in find_stories(request.dropped)]}
            case requests.OpenStory():
                return self._open(request)
            case requests.ReadTwee():
                return {"files": _editable_texts(self._open_session)}
            case requests.Build():
                return self._build(request)

    def _open(self, request: requests.OpenStory) -> dict[str, Any]:
        files = request.kept
        if request.dropped:
            files, differing = merge(
                files, request.dropped, prefer_kept_maps=request.prefer == "kept"
            )
            if differing and request.prefer is None:
                return {"differing": differing}
        session = self._start_session(request.identifier, files)
        notice = _draft_what_is_missing(session) if request.dropped else None
        session.save()
        return {"files": files | session.workspace.texts, "notice": notice}

    def _start_session(self, identifier: str, files: Texts) -> Session:
        """If it fails, the story that was open still is."""
        self._opened_count += 1
        folder = self._root / str(self._opened_count)
        outputs = [Output(folder / Path(name).name, text.encode()) for name, text in files.items()]
        write_outputs(outputs, inputs=())
        previous_folder = Path.cwd()
        os.chdir(folder)
        try:
            names = [*(name for name in without_code(files) if name != HOME), HOME]
            # The story is the same each time that it is opened, though its folder is not.
            self._session = Session(names, Reading(), saves_at_once=True, identifier=identifier)
        except AsciimapError:
            os.chdir(previous_folder)
            raise
        self._files = files
        return self._session

    def _build(self, request: requests.Build) -> dict[str, Any]:
        """The editor already shows what `check` finds, so that stops nothing here."""
        workspace = self._open_session.workspace
        has_page = any(document.kind == "html" for document in workspace.documents.values())
        suffix = ".js" if request.product == "script" else ".html" if has_page else ".twee"
        output = self._root / f"built{suffix}"
        build(
            *(self._files | _editable_texts(self._open_session)),
            output=output,
            dock=request.dock,
            theme=request.theme,
            travel=request.travel,
            check=False,
            force=True,
        )
        text = read_text(output)
        return {"text": text, "kind": "archive" if split_archive(text) else suffix[1:]}


def _editable_texts(session: Session) -> Texts:
    """A file that has been emptied is among them, though it is no longer in the workspace."""
    pages = {d.path for d in session.workspace.documents.values() if d.kind == "html"}
    return {name: text for name, text in session.project.texts.items() if name not in pages}


def _draft_what_is_missing(session: Session) -> str | None:
    """Returns what to tell the author. A story that cannot be drafted is opened all the same."""
    if not Story(session.workspace.world).passages:
        return None
    try:
        outcome = carry_out(session.workspace, session.home, None, editor_requests.Draft())
    except AsciimapError as failure:
        return None if session.workspace.world.maps else failure.findings[0].message
    session.change(outcome.workspace)
    return outcome.notice if session.unsaved else None
