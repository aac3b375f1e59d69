/** Walking the maps as a player would, with fog, while flipping their conditions. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { button, checkbox, div, labelled, note, refill, span } from "../elements";
import type { PreviewExit, PreviewReply, PreviewVariable } from "../protocol";
import { Dialog } from "./dialog";
import { createMinimapFrame } from "./stand-in";

export async function showPreview(editor: Editor): Promise<void> {
  const { session } = editor;
  const setup = await session.ask("preview", session.viewing());
  if (!setup) return;
  const walk = new Walk(editor, setup);
  await walk.show();
  new Dialog(editor, "Preview", [walk.element]);
}

class Walk {
  readonly element: HTMLElement;
  private trail: string[];
  private readonly variables = new Map<string, unknown>();
  /** The passages that count as visited without having been walked to. */
  private readonly visited = new Set<string>();
  /** Each keeps the variable of a `player at`, while it is set, in step with the walk. */
  private readonly followers: ((passage: string) => void)[] = [];
  private readonly minimap: ReturnType<typeof createMinimapFrame>;
  private readonly place = createElement("h3", { ariaLive: "polite" });
  private readonly exits = createElement("div", {
    className: "stack",
    role: "group",
    ariaLabel: "Ways out",
  });
  private readonly back = button("Step back", () => this.goTo(this.trail.slice(0, -1)), "small");

  constructor(
    private readonly editor: Editor,
    setup: PreviewReply,
  ) {
    this.trail = [setup.start];
    this.minimap = createMinimapFrame(setup);
    const restart = button("Start again", () => this.goTo([setup.start]), "small");
    const switches = [
      ...setup.variables.map((variable) => this.variableSwitch(variable)),
      ...setup.visited.map((passage) => this.visitedSwitch(passage)),
    ];
    const controls = div(
      "stack",
      this.place,
      this.exits,
      div("row", this.back, restart),
      createElement("h3", {}, "Conditions"),
      ...(switches.length > 0 ? switches : [note("These maps have no conditions.")]),
    );
    this.element = div("preview", this.minimap.frame, controls);
  }

  async show(): Promise<void> {
    const variables = Object.fromEntries(this.variables);
    const trail = [...this.visited, ...this.trail];
    const passage = this.trail.at(-1) ?? "";
    this.minimap.show({ trail, variables });
    const reply = await this.editor.session.ask("list_exits", {
      passage,
      variables,
      visited: trail,
    });
    const exits = (reply?.exits ?? []).map((exit) => this.exitButton(exit));
    this.place.textContent = passage;
    this.back.disabled = this.trail.length === 1;
    refill(this.exits, exits.length > 0 ? exits : [note("No way leads out of here.")]);
  }

  private goTo(trail: string[]): Promise<void> {
    if (trail.length > 0) this.trail = trail;
    for (const follow of this.followers) follow(this.trail.at(-1) ?? "");
    return this.show();
  }

  /** A lock does not stop the author, who wants to see what lies behind it. */
  private exitButton({ label, target, isLocked, isSecret }: PreviewExit): HTMLElement {
    const remarks = [isLocked && "locked", isSecret && "secret"].filter(Boolean).join(", ");
    const content = [
      span("detail", label, " ", span("remark", label.includes(target) ? "" : target)),
      " ",
      span("remark", remarks),
    ];
    return button(content, () => this.goTo([...this.trail, target]), "exit");
  }

  private variableSwitch({ name, values, passages }: PreviewVariable): HTMLElement {
    const set = (value: unknown): void => {
      if (value === undefined) this.variables.delete(name);
      else this.variables.set(name, value);
      const passage = typeof value === "string" ? passages[value] : undefined;
      if (passage) this.trail = [...this.trail, passage];
      void this.show();
    };
    if (values.length === 1 && values[0] === true) {
      const [label, input] = checkbox(`$${name}`);
      input.addEventListener("change", () => set(input.checked ? true : undefined));
      return label;
    }
    const options = values.map((value) => new Option(describeValue(value)));
    const select = createElement("select", {}, new Option("unset"), ...options);
    select.addEventListener("change", () => set(values[select.selectedIndex - 1]));
    this.followers.push((passage) => {
      const room = Object.keys(passages).find((each) => passages[each] === passage);
      if (!room || !this.variables.has(name)) return;
      this.variables.set(name, room);
      select.value = room;
    });
    return labelled(`$${name}`, select);
  }

  private visitedSwitch(passage: string): HTMLElement {
    const [label, input] = checkbox(`visited “${passage}”`);
    input.addEventListener("change", () => {
      if (input.checked) this.visited.add(passage);
      else this.visited.delete(passage);
      void this.show();
    });
    return label;
  }
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `has ${value.join(", ")}`;
  return typeof value === "string" ? value : JSON.stringify(value);
}
