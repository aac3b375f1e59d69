/** Two tabs would overwrite each other's work on one story, so a tab must hold it first. */

/** How long the tab that holds a story has to store it and let go, in milliseconds. */
const PATIENCE = 10_000;

const otherTabs = new BroadcastChannel("asciimap wanted stories");

/** Resolves to a function that lets the story go. */
export function holdStory(identifier: string): Promise<() => void> {
  // A page that is not served over HTTPS has no locks.
  if (!isSecureContext) return Promise.resolve(() => undefined);
  otherTabs.postMessage(identifier);
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(PATIENCE);
    navigator.locks
      .request(`asciimap ${identifier}`, { signal }, () => new Promise<void>(resolve))
      .catch(() => reject(new Error("That story is open in another tab. Close it there first.")));
  });
}

export function whenAnotherTabWants(listener: (identifier: string) => void): void {
  otherTabs.addEventListener("message", (event: MessageEvent<string>) => listener(event.data));
}
