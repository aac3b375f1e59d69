/** A dialog in which one click chooses one of several things. */

import { button, div, note } from "../elements";
import { Dialog, type DialogHost } from "./dialog";

/** It resolves to undefined if nothing is chosen. */
export async function chooseFrom<Choice>(
  host: DialogHost,
  title: string,
  advice: string,
  choices: Choice[],
  labelOf: (choice: Choice) => string,
): Promise<Choice | undefined> {
  let chosen: Choice | undefined;
  const buttons = choices.map((choice) =>
    button(labelOf(choice), () => {
      chosen = choice;
      dialog.close();
    }),
  );
  const dialog = new Dialog(host, title, [div("row wrap", ...buttons), note(advice)]);
  await dialog.closed;
  return chosen;
}
