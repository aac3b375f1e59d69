"""One visit to the page. The story that is open is a folder, worked on as the commands would."""

import time
from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from asciimap._editor import requests as editor_requests
from asciimap._editor.replies import ExportReply, StateReply
from asciimap._editor.respond import answer, read_editor_request, read_request, reply_with
from asciimap._formats.published import split_archive
from asciimap._model.findings import NOWHERE, refusal
from asciimap._site import messages
from asciimap._site.drafting import describe_losses, with_draft, with_record
from asciimap._site.dropped import find_stories
from asciimap._site.floors import with_maps_out_of_page
from asciimap._site.merging import is_own_build, merge
from asciimap._site.removing import without_file, without_floor
from asciimap._site.stored import StoredStory
from asciimap._site.versions import Version, Versions
from asciimap._twine.build import Builder
from asciimap._twine.minimap import MinimapOptions
from asciimap._workspace.files import read_text
from asciimap._workspace.names import file_names

_DECODER = msgspec.json.Decoder(messages.Request)
_OWN_BUILD = "That is this story with its map built in, so nothing has changed."


class PageSession:
    def __init__(self, root: str) -> None:
        self._root = Path(root)
        self._numbers = count(1)
        self._open_versions: Versions | None = None

    def respond_to_page(self, request: str) -> str:
        data = request.encode(errors="replace")
        return reply_with(lambda: self._answer_page(read_request(_DECODER, data))).decode()

    def respond_to_editor(self, request: str) -> str:
        data = request.encode(errors="replace")
        return reply_with(lambda: self._answer_editor(read_editor_request(data))).decode()

    @property
    def _versions(self) -> Versions:
        if self._open_versions is None:
            raise refusal(NOWHERE, "bad-request", "No story is open.", "Reload the page.")
        return self._open_versions

    def _answer_page(self, request: messages.Request) -> messages.Reply:
        match request:
            case messages.FindStories():
                return messages.FoundStories(find_stories(request.dropped))
            case messages.OpenStory():
                return self._open(request)
            case messages.ReplaceStory():
                return self._replace(with_maps_out_of_page(request.story))
            case messages.RemoveFile():
                return self._replace(without_file(self._versions.current.story, request.name))
            case messages.RemoveFloor():
                return self._replace(without_floor(self._versions.current.story, request.name))
            case messages.ReadStory():
                version = self._versions.current
                is_known = version.number == request.known_version
                is_known &= version.picture_names == sorted(request.known_pictures)
                story = None if is_known else version.story
                return messages.StoryVersion(version.number, story, version.edited)
            case messages.Build():
                return self._build(request)

    def _answer_editor(self, request: editor_requests.Request) -> object:
        """Undo and Redo go on to another version where the editor's own history ends."""
        versions, notice = self._versions, None
        if isinstance(request, editor_requests.Undo) and versions.can_go_back:
            versions.go_back()
            request = editor_requests.Open(map=request.map, theme=request.theme)
            notice = "The story and its map are back as they were."
        elif isinstance(request, editor_requests.Redo) and versions.can_go_forward:
            versions.go_forward()
            request = editor_requests.Open(map=request.map, theme=request.theme)
        elif isinstance(request, editor_requests.Save):
            request = editor_requests.Open(map=request.map, theme=request.theme)
            notice = "This browser keeps your work as you go. Download gives you the files."
        reply = answer(versions.current.editor, request)
        if isinstance(reply, ExportReply):
            title = versions.current.story.title
            (name,) = file_names([f"{title} {Path(reply.file_name).stem}"], ".svg")
            return replace(reply, file_name=name)
        if isinstance(request, editor_requests.Edit | editor_requests.AddPicture):
            versions.forget_later()
        if not isinstance(reply, StateReply):
            return reply
        state = replace(
            reply.state,
            can_undo=reply.state.can_undo or versions.can_go_back,
            can_redo=reply.state.can_redo or versions.can_go_forward,
            notice=notice or reply.state.notice,
        )
        return StateReply(state)

    def _open(self, request: messages.OpenStory) -> messages.Opened | messages.Question:
        """If it fails or asks a question, the story that was open still is."""
        stored, dropped = with_maps_out_of_page(request.story), request.dropped
        if dropped is None or is_own_build(stored, dropped.files):
            self._resume(request.identifier, stored)
            return messages.Opened(_OWN_BUILD if dropped else None)
        drafting = request.drafting or editor_requests.Draft()
        merged = merge(with_record(stored, drafting), dropped.files, request.answers)
        if not isinstance(merged, StoredStory):
            return merged
        title = stored.title if dropped.identifier is None else dropped.title
        pictures = stored.pictures | dropped.pictures
        story, notices = with_draft(replace(merged, title=title, pictures=pictures), drafting)
        if stored.files:
            self._resume(request.identifier, stored)
            self._replace(story)
        else:
            self._resume(request.identifier, story)
        return messages.Opened(" ".join([*notices, *describe_losses(stored, story)]) or None)

    def _resume(self, identifier: str, story: StoredStory) -> None:
        """A story that is opened again as it was left keeps its history."""
        old = self._open_versions
        if old and (old.current.editor.identifier, old.current.story) == (identifier, story):
            return
        self._open_versions = Versions(self._new_version(identifier, story))
        if old:
            old.forget_all()

    def _replace(self, story: StoredStory) -> messages.Opened:
        current = self._versions.current
        if story != current.story:
            self._versions.add(self._new_version(current.editor.identifier, story))
        return messages.Opened()

    def _new_version(self, identifier: str, story: StoredStory) -> Version:
        return Version(self._root / str(next(self._numbers)), identifier, story)

    def _build(self, request: messages.Build) -> messages.Built:
        """The editor already shows what `check` finds, so that stops nothing here."""
        version = self._versions.current
        has_page = any(d.kind == "html" for d in version.editor.workspace.documents.values())
        kind: messages.BuiltKind = (
            "js" if request.product == "script" else "html" if has_page else "twee"
        )
        output = self._root / f"built.{kind}"
        output.unlink(missing_ok=True)
        options = MinimapOptions(
            dock=request.dock,
            travel=request.travel,
            pad=request.pad,
            theme=request.theme,
            language=request.language,
            # Twine may hold a script that the page has not seen, so only the clock tells the newer.
            edition=int(time.time()) if kind == "js" else 0,
        )
        found = Builder(target=output, options=options, check=False).build([*version.story.files])
        findings = [finding for finding in found if finding.rule not in request.ignored]
        text = read_text(output)
        warnings = [f"{finding.message} {finding.browser_remedy}" for finding in findings]
        return messages.Built(text, "archive" if split_archive(text) else kind, warnings)
