/**
 * Keeps the minimap's failures from the story.
 *
 * An error that got out would stop the story format halfway through a passage, or bring up its
 * error screen. So whatever the browser, the format or the author calls is wrapped here, and
 * eslint.config.js insists on that. The first error stops the minimap until the page is reloaded.
 * `_formats/script.py` catches what is thrown while the bundle loads.
 */

let hasStopped = false;
const cleanUps: (() => void)[] = [];

/** Runs an action, even after the minimap has stopped. The result is undefined if it fails. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    stop(error);
    return undefined;
  }
}

/** A callback to hand out. It never throws, and does nothing once the minimap has stopped. */
export function contained<Arguments extends unknown[]>(
  callback: (...values: Arguments) => unknown,
): (...values: Arguments) => void {
  return (...values) => {
    if (!hasStopped) attempt(() => callback(...values));
  };
}

/** Registers how to take back a change to the page. Call it before making the change. */
export function onStop(cleanUp: () => void): void {
  cleanUps.push(cleanUp);
}

function stop(error: unknown): void {
  if (hasStopped) return;
  hasStopped = true;
  console.error("asciimap: the minimap has stopped, and the story goes on without it.", error);
  for (const cleanUp of cleanUps) attempt(cleanUp);
}
