/** The keys that work anywhere in the editor. */

import { showHelp } from "./dialogs/help";
import { TOOLS } from "./drawing/tools";
import type { Editor } from "./editor";

/** `focusMap` is called when a key chooses a tool. */
export function listenForShortcuts(
  editor: Editor,
  focusMap: () => void,
  signal: AbortSignal,
): void {
  function onKey(event: KeyboardEvent): void {
    const { target } = event;
    const isOurs = target === document.body || editor.root.contains(target as Node);
    if (!isOurs || event.altKey) return;
    const isInDialog = editor.root.querySelector("dialog") !== null;
    if (event.ctrlKey || event.metaKey) {
      if (!isInDialog || event.key.toLowerCase() === "s") onCommandKey(editor, event);
    } else if (!isInDialog && !takesText(target)) {
      const tool = TOOLS.find(({ key }) => key === event.key.toUpperCase());
      if (event.key === "?") showHelp(editor);
      if (!tool) return;
      editor.tool.set(tool);
      focusMap();
    }
  }
  document.addEventListener("keydown", onKey, { signal });
}

function onCommandKey(editor: Editor, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const { target } = event;
  const isHalfTyped =
    target instanceof HTMLInputElement && takesText(target) && target.value !== target.defaultValue;
  if (key === "s") {
    event.preventDefault();
    if (isHalfTyped) {
      // A field commits its text when it loses the focus.
      target.blur();
      target.focus();
    }
    void editor.save();
  } else if ((key === "z" || key === "y") && !isHalfTyped) {
    event.preventDefault();
    void editor.session.request({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
  }
}

function takesText(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return target.type === "text";
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}
