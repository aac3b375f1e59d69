/** Starts the page that needs no install. */

import { fetchSample, listenForDrops } from "./dropping";
import { byId } from "./front";
import { Site } from "./site";
import { listenForStory } from "./twine/handover";

const site = new Site();
void site.followAddress();
listenForStory((story, origin) => site.consider(story, origin));
listenForDrops((files) => site.take(files));

const chooser = byId("chooser") as HTMLInputElement;
byId("choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  const files = [...(chooser.files ?? [])];
  chooser.value = ""; // Or choosing the same file again would do nothing.
  if (files.length > 0) void site.take(files);
});

for (const sample of document.querySelectorAll<HTMLElement>("[data-sample]")) {
  const paths = sample.dataset.sample?.split(" ") ?? [];
  sample.addEventListener("click", () => void site.take(fetchSample(paths)));
}

/** It waits for Python, whose files it then finds in the browser's cache, and for a first drop. */
async function keepForOfflineUse(): Promise<void> {
  await site.python.ready;
  await site.whenIdle();
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  byId("offline").hidden = false;
}

// Without HTTPS, or in some private windows, the page works but not offline.
keepForOfflineUse().catch(() => undefined);
