/** SugarCube and Snowman announce a new passage through the jQuery that they bring. */

import { contained } from "../boundary";

declare global {
  interface Window {
    jQuery(target: EventTarget): { on(event: string, listener: () => void): void };
  }
}

export function onJQueryEvent(target: EventTarget, event: string, listener: () => void): void {
  window.jQuery(target).on(event, contained(listener));
}
