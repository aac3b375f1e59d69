/** Keeps what is half typed in the side panel through a reload. */

import { selectedEntry } from "../drawing/selection";
import type { Editor } from "../editor";
import type { EntryState, MapState } from "../protocol";
import type { UnfinishedForm } from "../session/backup";

/** `panel` holds the form for whatever is selected. */
export function keepUnfinishedForm(editor: Editor, panel: HTMLElement, signal: AbortSignal): void {
  const { backup, connection } = editor;
  backup.forms.writeOnLeaving(() => readForm(editor, panel), signal);
  connection.hasRestored.watch(() => {
    const form = backup.forms.takeLeft();
    if (form) void restoreForm(editor, panel, form);
  });
}

function readForm({ map, selection }: Editor, panel: HTMLElement): UnfinishedForm | null {
  const typedIn = [...textFields(panel)].filter(([, input]) => input.value !== input.defaultValue);
  if (!map || typedIn.length === 0) return null;
  const entry = selectedEntry(map, selection.value);
  return {
    map: map.name,
    entry: entry ? { line: entry.line, fields: entry.fields } : null,
    texts: Object.fromEntries(typedIn.map(([label, input]) => [label, input.value])),
  };
}

/** The text goes back in its field, and is still not entered. */
async function restoreForm(
  editor: Editor,
  panel: HTMLElement,
  form: UnfinishedForm,
): Promise<void> {
  await editor.session.request({ type: "open", map: form.map });
  const { map } = editor;
  const entry = map && form.entry && findEntry(map, form.entry);
  if (map?.name !== form.map || entry === undefined) {
    editor.unplacedText.set(Object.values(form.texts).join(", "));
    return;
  }
  editor.selection.set(entry && { kind: "entry", line: entry.line });
  let last: HTMLInputElement | undefined;
  for (const [label, input] of textFields(panel)) {
    const text = form.texts[label];
    if (text === undefined) continue;
    input.value = text;
    input.dispatchEvent(new Event("input"));
    last = input;
  }
  last?.focus();
}

/** The file may have changed since, and the entry's line with it. */
function findEntry(
  map: MapState,
  { line, fields }: Pick<EntryState, "line" | "fields">,
): EntryState | undefined {
  const alike = map.entries.filter(
    (each) => JSON.stringify(each.fields) === JSON.stringify(fields),
  );
  return alike.find((each) => each.line === line) ?? alike[0];
}

/** By their labels. */
function textFields(panel: HTMLElement): Map<string, HTMLInputElement> {
  const inputs = [...panel.querySelectorAll("input")].filter(({ type }) => type === "text");
  return new Map(
    inputs.map((input) => [input.ariaLabel ?? input.labels?.[0]?.textContent ?? "", input]),
  );
}
