/** Getting files from the author: dropped anywhere on the page, chosen, or a sample. */

import { inBase64 } from "../editor/base64";
import { isImage, readImage } from "../editor/image-files";
import type { EmbeddedFiles } from "./embedded";
import type { Manifest } from "./manifest";

export function listenForDrops(take: (files: Promise<File[]>) => unknown): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    take(filesIn(event.dataTransfer));
  });
}

/** A browser lists a folder as a file, which then cannot be read. */
function filesIn(dropped: DataTransfer | null): Promise<File[]> {
  const entries = Array.from(dropped?.items ?? [], (item) => item.webkitGetAsEntry());
  const folder = entries.find((entry) => entry?.isDirectory);
  if (!folder) return Promise.resolve([...(dropped?.files ?? [])]);
  return Promise.reject(new Error(`${folder.name} is a folder. Open it, and drop its files.`));
}

export async function fetchSample(paths: string[]): Promise<File[]> {
  const fetchFile = async (path: string): Promise<File> =>
    new File([await (await fetch(path)).blob()], path.split("/").at(-1) ?? path);
  return Promise.all(paths.map(fetchFile));
}

/** Each file in base 64, by its name. Too much is refused before any is read. */
export async function readFiles(
  files: File[],
  embedded: EmbeddedFiles,
): Promise<Record<string, string>> {
  const { maxBytes } = (await (await fetch("site.json")).json()) as Manifest;
  if (files.reduce((sum, file) => sum + file.size, 0) > maxBytes) {
    const limit = `${maxBytes / 2 ** 20} MiB`;
    throw new Error(`That is over this page's limit of ${limit}. Installed, asciimap takes more.`);
  }
  const entries = files.map(async (dropped) => {
    const file = (await isImage(dropped))
      ? (await readImage(dropped)).file
      : await embedded.setAsideIn(dropped);
    return [file.name, await inBase64(file)] as const;
  });
  const read = await Promise.all(entries);
  const names = read.map(([name]) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`Two of these files are named ${repeated}. Rename one of them.`);
  return Object.fromEntries(read);
}
