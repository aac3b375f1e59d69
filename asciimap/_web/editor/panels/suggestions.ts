/** The lists that fields suggest as they are typed in: the story's passages, variables and so on. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { div, refiller } from "../elements";

export type SuggestionKind = "passages" | "variables" | "conditions" | "tags" | "items" | "rooms";

export function listId(kind: SuggestionKind): string {
  return `asciimap-${kind}`;
}

/** The lists are fetched when a field of the panel gets the focus, and not for every edit. */
export function createSuggestions(editor: Editor, panel: HTMLElement): HTMLElement {
  const element = div("suggestions");
  const show = refiller(element, (lists: Record<SuggestionKind, string[]>) =>
    Object.entries(lists).map(([kind, values]) => createList(kind as SuggestionKind, values)),
  );
  let fetchedFor = editor.state;

  async function refresh(): Promise<void> {
    if (fetchedFor === editor.state) return;
    fetchedFor = editor.state;
    const story = await editor.session.ask("describe_story", {});
    if (!story) return;
    const { passages, tags } = story;
    const variables = story.variables.map((name) => (name.startsWith("$") ? name : `$${name}`));
    const items = (editor.map?.entries ?? []).filter(({ fields }) => fields.kind === "item");
    show({
      passages,
      tags,
      variables,
      conditions: [...variables, ...passages.map((name) => `visited ${JSON.stringify(name)}`)],
      items: items.map(({ fields }) => fields.text ?? ""),
      rooms: (editor.map?.rooms ?? []).map((room) => room.name),
    });
  }

  panel.addEventListener("focusin", () => void refresh());
  return element;
}

function createList(kind: SuggestionKind, values: string[]): HTMLElement {
  const options = [...new Set(values)].map((value) => createElement("option", { value }));
  return createElement("datalist", { id: listId(kind) }, ...options);
}
