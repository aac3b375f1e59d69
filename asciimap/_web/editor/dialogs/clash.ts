/** Choosing a side for each passage that has changed both on disk and in the editor. */

import type { Editor } from "../editor";
import { checkbox, div, note } from "../elements";
import type { PassageClash } from "../protocol";
import { baseName, countOf } from "../words";
import { Dialog, diffLines } from "./dialog";

const LATER = "Decide later";
const KEEP_MINE = "Keep my version";
const KEEP_DISK = "Take the one on disk";

export async function showClashes(editor: Editor, path: string): Promise<void> {
  const shown = await currentClashes(editor, path);
  if (shown.length === 0) return;
  const fromDisk = await choosePassagesFromDisk(editor, path, shown);
  if (fromDisk === null) return;
  // The choices hold only for what was shown, and the file may have changed once more.
  const now = await currentClashes(editor, path);
  if (JSON.stringify(now) !== JSON.stringify(shown)) return showClashes(editor, path);
  const { revision } = editor.state;
  await editor.session.request({ type: "resolve", revision, path, fromDisk });
}

async function currentClashes(editor: Editor, path: string): Promise<PassageClash[]> {
  await editor.session.poll();
  return editor.state.clashes.find((file) => file.path === path)?.passages ?? [];
}

/** It resolves to null if the author puts the choice off. */
async function choosePassagesFromDisk(
  editor: Editor,
  path: string,
  clashes: PassageClash[],
): Promise<string[] | null> {
  const fromDisk: string[] = [];
  for (const [index, clash] of clashes.entries()) {
    const more = countOf(clashes.length - index - 1, "more passage");
    const [sameLabel, same] = checkbox(`Do the same for ${more}`);
    const content = [
      note(explain(clash)),
      div("diff", ...diffLines(clash.diff)),
      note(`The version that you do not choose is kept in a .bak file beside ${baseName(path)}.`),
      ...(index < clashes.length - 1 ? [sameLabel] : []),
    ];
    const name = clash.passage === "" ? baseName(path) : `“${clash.passage}”`;
    const title = `${name} has changed here and on disk`;
    const choice = await new Dialog(editor, title, content, [LATER, KEEP_MINE, KEEP_DISK]).closed;
    if (choice !== KEEP_MINE && choice !== KEEP_DISK) return null;
    const settled = same.checked ? clashes.slice(index) : [clash];
    if (choice === KEEP_DISK) fromDisk.push(...settled.map(({ passage }) => passage));
    if (same.checked) break;
  }
  return fromDisk;
}

function explain({ missingFrom }: PassageClash): string {
  if (missingFrom === "disk") return "The file on disk has nothing by this name. This is yours:";
  if (missingFrom === "editor") return "Your version has nothing by this name. This is on disk:";
  return "Lines with - are only on disk. Lines with + are only in your version.";
}
