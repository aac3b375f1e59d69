/** Exporting the floor as a picture. Python draws the SVG, and the browser makes a PNG of it. */

import { createElement } from "../../shared/dom";
import type { Editor } from "../editor";
import { download } from "../download";
import { checkbox, labelled } from "../elements";
import type { ThemeName } from "../protocol";
import { Dialog } from "./dialog";

const PNG = "Download PNG";
const SVG = "Download SVG";
const THEMES: ThemeName[] = ["light", "dark", "parchment", "blueprint"];
const PNG_SCALE = 2;
/** In pixels. Some browsers make no larger canvas. */
const LONGEST_SIDE = 8192;

export async function offerExport(editor: Editor): Promise<void> {
  const { session } = editor;
  const theme = createElement("select", {}, ...THEMES.map((name) => new Option(name)));
  theme.value = session.theme;
  const [spoilersLabel, spoilers] = checkbox("Show secrets, and all that has a condition");
  const content = [labelled("Theme", theme), spoilersLabel];
  const choice = await new Dialog(editor, "Export this floor", content, [PNG, SVG]).closed;
  if (choice === "") return;

  const view = {
    ...session.viewing(),
    theme: THEMES[theme.selectedIndex],
    spoilers: spoilers.checked,
  };
  const reply = await session.ask("export", view);
  if (!reply) return;
  const stem = reply.fileName.replace(/\.svg$/, "");
  if (choice === SVG) {
    download(`${stem}.svg`, new Blob([reply.svg], { type: "image/svg+xml" }));
    return;
  }
  const png = await rasterise(reply.svg).catch(() => null);
  if (png) download(`${stem}.png`, png);
  else session.say("The browser could not make a PNG. Export an SVG instead.", { isError: true });
}

async function rasterise(svg: string): Promise<Blob | null> {
  const image = createElement("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const width = Math.round(image.width * scale);
  const height = Math.round(image.height * scale);
  const canvas = createElement("canvas", { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
