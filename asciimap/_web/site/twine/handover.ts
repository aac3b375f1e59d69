/**
 * How a story gets from Twine's Proof window to the page: by messages between the two windows.
 *
 * In an address it would enter the browser's history, which may be synced. In a frame the page
 * would have other storage, and so not the story's map.
 */

export interface OfferedStory {
  title: string;
  /** The `<tw-storydata>` element, as HTML. */
  storyData: string;
  /** The text of the story's format.js, if Twine's window could read it. */
  format?: string;
}

/** The page tells the other window nothing but these words. */
const READY = "asciimap: ready";
const TAKEN = "asciimap: taken";

/** For the Proof window. False if the browser refuses to open the page without a click. */
export function offerStory(page: URL, story: Promise<OfferedStory>, onTaken: () => void): boolean {
  const opened = window.open(page);
  if (!opened) return false;
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== opened || origin !== page.origin) return;
    if (data === READY) void story.then((offered) => opened.postMessage(offered, page.origin));
    if (data === TAKEN) onTaken();
  });
  return true;
}

/** For the page. It hears one offer, and only from the window that opened it. */
export function listenForStory(
  consider: (story: OfferedStory, origin: string) => Promise<boolean>,
): void {
  const opener = window.opener as Window | null;
  if (!opener) return;
  const hear = ({ source, origin, data }: MessageEvent<unknown>): void => {
    if (source !== opener || !isOffer(data)) return;
    removeEventListener("message", hear);
    void consider(data, origin).then((isTaken) => isTaken && opener.postMessage(TAKEN, "*"));
  };
  addEventListener("message", hear);
  opener.postMessage(READY, "*"); // A file on this computer has no origin to name.
}

function isOffer(data: unknown): data is OfferedStory {
  const { title, storyData, format = "" } = (data ?? {}) as Record<string, unknown>;
  return [title, storyData, format].every((value) => typeof value === "string");
}
