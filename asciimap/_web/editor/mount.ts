/** Puts the editor together. Any page can host it, given `editor.css` and a way to reach Python. */

import { addPicture } from "./author-image";
import { Canvas } from "./canvas/canvas";
import { offerExport } from "./dialogs/export";
import { ROOM } from "./drawing/tools";
import { Editor } from "./editor";
import { Details } from "./panels/details";
import { createFindings } from "./panels/findings";
import { createHeader } from "./panels/header";
import { createBanners, createToast } from "./panels/notices";
import { Source } from "./panels/source";
import { createTabs, type PanelName } from "./panels/tabs";
import { createToolbar } from "./panels/toolbar";
import { keepUnfinishedForm } from "./panels/unfinished-form";
import type { ThemeName } from "./protocol";
import type { Session } from "./session/session";
import type { Transport } from "./session/transport";
import { listenForShortcuts } from "./shortcuts";
import { Watched } from "./watched";

export interface EditorOptions {
  /** The host's own buttons, for the end of the top bar. */
  buttons?: Node[];
  /** False for a host that saves in its own way. */
  hasSaveButton?: boolean;
  /** How often to ask what has changed on disk, in milliseconds. */
  pollInterval?: number;
}

export interface MountedEditor {
  /** For the host to watch the state, and to make requests in turn with the editor's own. */
  session: Session;
  offerExport(): Promise<void>;
  addPicture(file: File): Promise<void>;
  unmount(): void;
}

/** The editor fills `element`, which must be in the page and have a height. */
export function mountEditor(
  element: HTMLElement,
  transport: Transport,
  { buttons = [], hasSaveButton = true, pollInterval = 1000 }: EditorOptions = {},
): MountedEditor {
  const editor = new Editor(element, transport, hasSaveButton);
  const { session, backup, connection } = editor;
  const lifetime = new AbortController();
  const { signal } = lifetime;

  const canvas = layOut(editor, createHeader(editor, buttons), signal);
  listenForShortcuts(editor, () => canvas.focus(), signal);
  followColorScheme(session, signal);
  // Or turning a phone would leave the map outside its frame.
  matchMedia("(orientation: portrait)").addEventListener("change", () => editor.showWholeMap(), {
    signal,
  });
  session.state.watch((state, previous) => {
    if (state.project !== previous.project && !state.map?.svg) editor.tool.set(ROOM);
  });
  const warnOfLoss = (event: Event): void => {
    if (backup.hasFailed.value) event.preventDefault();
  };
  window.addEventListener("beforeunload", warnOfLoss, { signal });

  void connection.check();
  const timer = setInterval(() => void connection.check(), pollInterval);
  return {
    session,
    offerExport: () => offerExport(editor),
    addPicture: (file) => addPicture(editor, file),
    unmount() {
      clearInterval(timer);
      lifetime.abort();
      session.message.set(null); // Its timer would outlive the toast.
      element.replaceChildren();
      element.classList.remove("asciimap-editor");
    },
  };
}

function layOut(editor: Editor, header: HTMLElement, signal: AbortSignal): Canvas {
  const shownPanel = new Watched<PanelName>("Details");
  const canvas: Canvas = new Canvas(editor, () => details.editName());
  const details = new Details(editor, () => canvas.focus());
  keepUnfinishedForm(editor, details.element, signal);
  const source = new Source(editor);
  const findings = createFindings(editor, ({ range, cells: [cell], walk }) => {
    if (range) {
      if (walk.length === 0) shownPanel.set("Text");
      source.select(range);
    }
    if (cell) canvas.reveal(cell);
    canvas.walk.stop();
    void canvas.walk.play(walk);
  });
  editor.root.classList.add("asciimap-editor");
  editor.root.replaceChildren(
    header,
    createBanners(editor),
    createToolbar(editor),
    canvas.element,
    createTabs(editor, shownPanel),
    details.element,
    source.element,
    findings,
    createToast(editor),
  );
  // It tells the style sheet, assistive tools and tests that a reply is awaited.
  editor.session.waiting.watch((count) => (canvas.element.ariaBusy = String(count > 0)));
  return canvas;
}

function followColorScheme(session: Session, signal: AbortSignal): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const theme = (): ThemeName => (dark.matches ? "dark" : "light");
  session.theme = theme();
  const redraw = (): void => {
    session.theme = theme();
    void session.request({ type: "open" });
  };
  dark.addEventListener("change", redraw, { signal });
}
