/** The map as text, which can be typed in, copied and pasted, and the command that paints it. */

import type { PageData } from "./data";
import { byId, takesTyping } from "./dom";
import type { Editor } from "./editor";
import { paintingCommand, readMap, writeMap } from "./map-text";

const MOST_LINES_SHOWN = 22;

export class TextPanel {
  private readonly text = byId("text", HTMLTextAreaElement);
  private readonly command = byId("command", HTMLTextAreaElement);
  private readonly copyButtons = [
    connectCopyButton("copy", this.text, () => "rows" in readMap(this.text.value, this.data)),
    connectCopyButton("copy-command", this.command, () => true),
  ];
  /** The text of the map when it was last shown, so that only a real change replaces typing. */
  private shown = "";
  private isTyping = false;

  constructor(
    private readonly editor: Editor,
    private readonly data: PageData,
  ) {
    byId("painting", HTMLElement).hidden = data.flags === null;
    this.text.addEventListener("input", () => {
      this.resetCopyButtons();
      this.isTyping = true;
      this.load(this.text.value, "text-problem");
      this.isTyping = false;
    });
    byId("paste", HTMLButtonElement).addEventListener("click", () => void this.pasteByButton());
    document.addEventListener("paste", (event) => {
      if (takesTyping(event.target)) return;
      this.load(event.clipboardData?.getData("text/plain") ?? "", "notice");
      event.preventDefault();
    });
    editor.onChange(() => this.update());
    this.update();
  }

  /** A text that is no map changes nothing. The element of this id then says why. */
  private load(text: string, problemId: string): void {
    const read = readMap(text, this.data);
    const problem = byId(problemId, HTMLElement);
    if ("problem" in read) {
      problem.textContent = `${read.problem} The map is as it was.`;
    } else {
      problem.textContent = "";
      this.editor.load(read.rows);
    }
  }

  private async pasteByButton(): Promise<void> {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      // The browser may keep the clipboard from the page.
      this.text.select();
      byId("text-problem", HTMLElement).textContent = "Paste into the box, over what is selected.";
      return;
    }
    this.load(text, "text-problem");
  }

  private update(): void {
    const { grid } = this.editor.map;
    const text = writeMap(grid);
    if (text === this.shown) return;
    this.shown = text;
    if (!this.isTyping) this.text.value = text;
    this.text.rows = Math.min(grid.height + 2, MOST_LINES_SHOWN);
    const { flags, fill } = this.data;
    if (flags !== null) this.command.value = paintingCommand(flags, fill, grid);
    this.resetCopyButtons();
    byId("text-problem", HTMLElement).textContent = "";
    byId("notice", HTMLElement).textContent = "";
  }

  private resetCopyButtons(): void {
    for (const { button, label } of this.copyButtons) button.textContent = label;
  }
}

interface CopyButton {
  button: HTMLButtonElement;
  /** What it says before it is pressed. */
  label: string | null;
}

function connectCopyButton(
  id: string,
  source: HTMLTextAreaElement,
  isUsable: () => boolean,
): CopyButton {
  const button = byId(id, HTMLButtonElement);

  async function copy(): Promise<void> {
    if (!isUsable()) {
      button.textContent = "Not a map";
      return;
    }
    try {
      await navigator.clipboard.writeText(source.value);
      button.textContent = "Copied";
    } catch {
      // The browser may keep the clipboard from the page.
      source.select();
      button.textContent = "Press Ctrl+C";
    }
  }

  button.addEventListener("click", () => void copy());
  return { button, label: button.textContent };
}
