/** An author may paste a new script and leave the old one in. Only the newer is to run. */

import type { Api } from "./api";
import { contained } from "./boundary";
import { TAG } from "./element";

/** As `_formats/script.py` writes it. */
const EDITION = /const edition = JSON\.parse\("(\d+)"\);/;

/** Of two scripts with the same edition, the first runs. */
export function isSuperseded(edition: number): boolean {
  const scripts = [...document.querySelectorAll("tw-storydata script")];
  const lines = scripts.flatMap((script) => script.textContent.split("\n"));
  const hasNewer = lines.some((line) => Number(EDITION.exec(line)?.[1]) > edition);
  return hasNewer || customElements.get(TAG) !== undefined;
}

/** Scripts built before there were editions run regardless. Their API and their dock are refused. */
export function holdAgainstOlderScripts(api: Api, dock: HTMLElement): void {
  Object.defineProperty(window, "asciimap", { get: () => api, set: () => undefined });
  const removeOtherDocks = (): void => {
    for (const other of document.querySelectorAll(`body > ${TAG}[dock]`)) {
      if (other !== dock) other.remove();
    }
    // Its dock would have made space for itself.
    if (!dock.isConnected) delete document.documentElement.dataset.mapDock;
  };
  queueMicrotask(contained(removeOtherDocks));
}
