/** The choices that a build has, and the way to give a story format. */

import { button, checkbox, div, labelled, note } from "../editor/elements";
import { createElement } from "../shared/dom";
import type { OpenStory } from "./open-story";
import { isStoryFormat } from "./playable";
import type { Built, Texts } from "./protocol";
import type { BuildOptions } from "./storage";

/** Each by its own name for itself. */
const LANGUAGES: Record<NonNullable<BuildOptions["language"]>, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  it: "Italiano",
  pt: "Português",
  ru: "Русский",
  zh: "中文",
  ja: "日本語",
  ko: "한국어",
};

const CHOICES: [Exclude<keyof BuildOptions, "pad">, string, Record<string, string>][] = [
  [
    "dock",
    "Dock",
    {
      "bottom-right": "Bottom right",
      "bottom-left": "Bottom left",
      "top-right": "Top right",
      "top-left": "Top left",
      "": "None: my passages show it",
    },
  ],
  [
    "theme",
    "Theme",
    {
      dark: "Dark",
      light: "Light",
      parchment: "Parchment",
      blueprint: "Blueprint",
      auto: "Match the story",
    },
  ],
  [
    "travel",
    "Travel",
    { "": "Off", links: "Click a room to follow its link", visited: "Also jump to visited rooms" },
  ],
  ["language", "Language", { "": "As the map says", ...LANGUAGES }],
];

/** A story that shows the map in its own passages needs no dock. */
export function firstOptions(files: Texts): BuildOptions {
  const showsMap = Object.values(files).some((text) => /(<|&lt;)ascii-map/.test(text));
  return { dock: showsMap ? null : "bottom-right", theme: "dark", travel: null };
}

export function createOptions(open: OpenStory, onChange?: () => unknown): HTMLElement {
  function choose(changes: Partial<BuildOptions>): void {
    void open.store({ options: { ...open.story.options, ...changes } });
    onChange?.();
  }

  const fields = CHOICES.map(([option, label, values]) => {
    const choices = Object.entries(values).map(([value, text]) => new Option(text, value));
    const select = createElement("select", { ariaLabel: label }, ...choices);
    select.value = open.story.options[option] ?? "";
    select.addEventListener("change", () => choose({ [option]: select.value || null }));
    return labelled(label, select);
  });
  const [padLabel, pad] = checkbox("Show a compass pad", open.story.options.pad);
  pad.addEventListener("change", () => choose({ pad: pad.checked }));
  return div("build-options", ...fields, padLabel);
}

export function createWarnings({ warnings }: Built): HTMLElement[] {
  return warnings.map((warning) => div("banner", warning));
}

/** The remark, with a button that takes the story format which it asks for. */
export function askForFormat(open: OpenStory, remark: string, onChange: () => unknown): Node {
  const input = createElement("input", { type: "file", accept: ".js", hidden: true });
  const take = async (): Promise<void> => {
    const format = await input.files?.[0]?.text();
    if (format === undefined) return;
    if (!isStoryFormat(format)) throw new Error("That is not a story format's format.js.");
    await open.store({ format });
    onChange();
  };
  input.addEventListener("change", () => void open.attempt(take));
  const choose = button("Choose format.js", () => input.click(), "small");
  return div("row wrap", note(remark), choose, input);
}
