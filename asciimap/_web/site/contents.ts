/** What the open story is made of, with a way to remove each part and to go back to before a drop. */

import { Dialog } from "../editor/dialogs/dialog";
import { button, div, iconButton, note, span } from "../editor/elements";
import { icon } from "../editor/icons";
import { createElement } from "../shared/dom";
import { byId } from "./front";
import type { OpenStory } from "./open-story";
import { type EarlierVersion, listVersions } from "./storage";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export async function showContents(open: OpenStory): Promise<void> {
  await open.settle();
  const versions = await listVersions(open.story.identifier).catch(() => []);
  const files = Object.keys(open.story.files).filter((name) => open.story.files[name] !== "");
  files.push(...Object.keys(open.story.pictures ?? {}));
  const { floors } = open.editor.session.state.value;

  const closeAnd = (job: () => Promise<void>, notice: string) => (): Promise<void> =>
    open.attempt(async () => {
      dialog.close();
      await job();
      open.editor.session.say(notice);
    });

  function removableRow(type: "remove_file" | "remove_floor", name: string): HTMLElement {
    const remove = (): Promise<void> => open.replace(type, { name }, `removing ${name}`);
    const action = closeAnd(remove, `Removed ${name}. Undo brings it back.`);
    return div("part", span("", name), iconButton(icon("remove"), `Remove ${name}`, action));
  }

  function versionRow({ story, before, time }: EarlierVersion): HTMLElement {
    const restore = (): Promise<void> => open.replace("replace_story", { story }, "going back");
    const action = closeAnd(restore, `The story and its map are as they were before ${before}.`);
    const label = div("", `Before ${before}`, note(TIME.format(time)));
    return div("part", label, button("Go back", action, "small"));
  }

  function chooseFiles(): void {
    dialog.close();
    byId("chooser").click();
  }

  const dialog = new Dialog(open, "Files and versions", [
    section(
      "Files",
      files.map((name) => removableRow("remove_file", name)),
    ),
    div("row", button("Choose files", chooseFiles), note("A newer version, a chapter or a map.")),
    section(
      "Floors",
      floors.map((name) => removableRow("remove_floor", name)),
    ),
    section("Earlier versions", versions.map(versionRow)),
  ]);
}

function section(title: string, rows: HTMLElement[]): HTMLElement {
  return div(
    "parts",
    createElement("h3", {}, title),
    ...(rows.length > 0 ? rows : [note("None.")]),
  );
}
