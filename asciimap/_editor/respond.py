"""From a request to its reply, both as JSON."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from asciimap._changes.editable import EditableMap
from asciimap._editor import queries, replies, requests
from asciimap._editor.author_images import add_picture, image_of
from asciimap._editor.floors import floor_passages, scene_of
from asciimap._editor.history import ViewChange
from asciimap._editor.operations import Outcome, carry_out
from asciimap._editor.review import describe_review, describe_roles
from asciimap._editor.session import Reload, Session
from asciimap._editor.state import describe_picture, describe_state
from asciimap._model.findings import NOWHERE, AsciimapError, listing, quote, refusal
from asciimap._model.limits import require_bytes
from asciimap._render.pictures import View, render_svg
from asciimap._render.svg import draw_svg
from asciimap._render.theme import ThemeName
from asciimap._workspace.names import file_names

_Request = TypeVar("_Request")
_DECODER = msgspec.json.Decoder(requests.Request)


def respond(session: Session, request: bytes) -> bytes:
    return reply_with(lambda: answer(session, read_editor_request(request)))


def read_editor_request(data: bytes) -> requests.Request:
    request: requests.Request = read_request(_DECODER, data)
    return request


def reply_with(make_reply: Callable[[], object]) -> bytes:
    """A request that cannot be met gets a reply that says why, and changes no text."""
    try:
        reply = make_reply()
    except AsciimapError as failure:
        finding, *_ = failure.findings
        where = f"{finding.at}: " if finding.at.line and finding.rule != "bad-edit" else ""
        problem = replies.Problem(finding.rule, where + finding.message, finding.browser_remedy)
        reply = replies.Refusal(problem)
    return msgspec.json.encode(reply)


def read_request(decoder: msgspec.json.Decoder[_Request], data: bytes) -> _Request:
    require_bytes(len(data), NOWHERE)
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as failure:
        if f"length <= {requests.LONGEST_LINE}" in str(failure):
            message = f"This text is over the limit of {requests.LONGEST_LINE:,} characters."
            raise refusal(NOWHERE, "too-large", message, "Shorten it.") from None
        message = f"The request cannot be read. {failure}."
        raise refusal(NOWHERE, "bad-request", message, "Reload the page.") from None


def answer(session: Session, request: requests.Request) -> replies.Reply:
    world = session.workspace.world
    match request:
        case requests.ListChanges():
            changed = carry_out(session.workspace, session.home, request.map, request.operation)
            return replies.ChangesReply(
                list(queries.changed_lines(session.workspace, changed.workspace)),
                list(queries.unsure_lines(session.workspace, request)),
            )
        case requests.DescribeStory():
            return queries.describe_story(world)
        case requests.ReviewDraft():
            return describe_review(world)
        case requests.ListRoles():
            return describe_roles(world, request.passages)
        case requests.DrawFloor():
            scenes = (
                scene_of(world, m, request.theme) for m in world.maps if m.name == request.map
            )
            pictures = (draw_svg(scene, grid=False, heading=False) for scene in scenes)
            return replies.FloorReply(next(pictures, None))
        case requests.ReadPicture():
            name = request.map or next(iter(floor_passages(world)), "")
            image = image_of(session, EditableMap(session.workspace, name))
            return replies.PictureReply(image.data_url if image else None)
        case requests.Export():
            view = View(map=request.map, theme=request.theme, spoilers=request.spoilers)
            (name,) = file_names([world.map(request.map).name], ".svg")
            return replies.ExportReply(render_svg(world, view), name)
        case requests.Preview():
            return queries.describe_preview(world, request.map, request.theme)
        case requests.ListExits():
            return queries.describe_exits(world, request)
    return _answer_with_state(session, request)


def _answer_with_state(session: Session, request: requests.Request) -> replies.Reply:
    match request:
        case requests.Undo() | requests.Redo():
            return _with_state(session, _undo_or_redo(session, request), request.theme)
        case requests.Edit() | requests.AddPicture():
            outcome = _edit(session, request)
            is_hurried = isinstance(request, requests.Edit) and request.picture_first
            drawn = is_hurried and describe_picture(session, outcome, request.map, request.theme)
            return drawn or _with_state(session, outcome, request.theme)
        case requests.Restore():
            return _with_state(session, _restore(session, request), request.theme)
    notice = _attend_to_files(session, request)
    if isinstance(request, requests.Poll) and request.revision == session.revision:
        return replies.PollReply(None)
    outcome = Outcome(session.workspace, request.map, notice=notice)
    return _with_state(session, outcome, request.theme)


def _with_state(session: Session, outcome: Outcome, theme: ThemeName) -> replies.StateReply:
    if session.saves_at_once and session.unsaved:
        session.save()
    return replies.StateReply(describe_state(session, outcome, theme))


def _edit(session: Session, request: requests.Edit | requests.AddPicture) -> Outcome:
    if isinstance(request, requests.AddPicture):  # It names no cell or line, so it cannot be stale.
        return add_picture(session, request)
    if request.revision != session.revision:
        message = "The map has changed since this page last drew it, so the edit was not made."
        raise refusal(NOWHERE, "stale", message, "Look at it, and try again.")
    operation = request.operation
    outcome = carry_out(session.workspace, session.home, request.map, operation)
    goes_on = isinstance(operation, requests.ReplaceText) and operation.goes_on
    view = ViewChange(request.map, outcome.map_name, outcome.shift)
    session.change(outcome.workspace, view, joins_last=goes_on)
    return outcome


def _undo_or_redo(session: Session, request: requests.Undo | requests.Redo) -> Outcome:
    """The floor that changes is shown, so that nothing is undone out of sight."""
    is_undo = isinstance(request, requests.Undo)
    undoing = session.undo() if is_undo else session.redo()
    notice = None
    if undoing.overwritten:
        notice = (
            f"This also took back a change on disk to {listing(map(quote, undoing.overwritten))}. "
            f"{'Redo' if is_undo else 'Undo'} brings it back."
        )
    view = undoing.view
    return Outcome(session.workspace, view.to_map or request.map, view.shift, notice=notice)


def _restore(session: Session, request: requests.Restore) -> Outcome:
    restored = session.restore(request.files)
    notice = "Your unsaved work is back." if session.unsaved.keys() & restored else None
    return Outcome(session.workspace, request.map, notice=notice, restored=tuple(restored))


def _attend_to_files(session: Session, request: requests.Request) -> str | None:
    """Returns what is worth telling the author."""
    match request:
        case requests.Resolve():
            session.reload()
            if request.revision != session.revision:
                message = "The files have changed since you compared them."
                raise refusal(NOWHERE, "stale", message, "Compare them again.")
            backup = session.resolve(request.path, set(request.from_disk))
            return f"What you did not choose is kept in {backup}."
        case requests.CloseDeleted():
            session.close_deleted(request.path)
            return f"Closed {request.path}. Undo brings it back."
        case requests.Save():
            saved = session.save()
            return f"Saved {listing(saved)}." if saved else "There is nothing to save."
    return _describe_reload(session.reload())


def _describe_reload(reload: Reload) -> str | None:
    sentences = [
        (reload.reloaded, "Reloaded {}, which changed on disk."),
        (reload.merged, "Merged the changes on disk to {} with your unsaved work."),
        (reload.closed, "Closed {}, which is no longer on disk."),
    ]
    return " ".join(text.format(listing(paths)) for paths, text in sentences if paths) or None
