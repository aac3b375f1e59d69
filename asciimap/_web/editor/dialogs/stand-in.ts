/** The frame in which the preview runs the real minimap, under a stand-in for a story format. */

import { createElement } from "../../shared/dom";

export interface Moment {
  /** The passages walked through, ending with the current one. */
  trail: string[];
  /** Dotted names are flat here. */
  variables: Record<string, unknown>;
}

export interface Minimap {
  script: string;
  /** The minimap follows only the passages that its page holds. */
  passages: string[];
}

interface FrameMessage {
  minimap: Minimap;
  moment: Moment;
}

const STYLE = `
  :root { color-scheme: light dark; }
  body { margin: 0; min-height: 100vh; display: grid; place-items: center; font-family: system-ui; }
  ascii-map { --map-cell: 40px; --map-width: 96vw; --map-height: calc(100vh - 4.5rem); }`;

/** The frame is sandboxed, so the script can reach neither the editor nor its storage. */
export function createMinimapFrame(minimap: Minimap): {
  frame: HTMLIFrameElement;
  show: (moment: Moment) => void;
} {
  const frame = createElement("iframe", { title: "The minimap, as a player sees it" });
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<!doctype html><style>${STYLE}</style><body><script>(${standIn.toString()})()</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  return {
    frame,
    show(moment) {
      const message: FrameMessage = { minimap, moment };
      // A sandboxed frame has no origin to name.
      void loaded.then(() => frame.contentWindow?.postMessage(message, "*"));
    },
  };
}

/**
 * It poses as Chapbook, of which the minimap needs least.
 * Its source is copied into the frame, so it may use nothing from outside itself.
 */
function standIn(): void {
  type Tree = Record<string, unknown>;
  let state: Tree | undefined;

  function nest(variables: Tree): Tree {
    const root = Object.create(null) as Tree;
    for (const [name, value] of Object.entries(variables)) {
      const parts = name.split(".");
      let holder = root;
      for (const part of parts.slice(0, -1)) {
        if (typeof holder[part] !== "object") holder[part] = Object.create(null);
        holder = holder[part] as Tree;
      }
      holder[parts.at(-1) ?? ""] = value;
    }
    return root;
  }

  function start({ script, passages }: Minimap): void {
    for (const name of passages) {
      const passage = Object.assign(document.createElement("tw-passagedata"), { hidden: true });
      passage.setAttribute("name", name);
      document.body.append(passage);
    }
    const get = (name: string): unknown => state?.[name];
    const set = (name: string, value: unknown): unknown => state && (state[name] = value);
    Object.assign(window, { engine: { state: { get, set } } });
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: script }),
      document.createElement("ascii-map"),
    );
  }

  window.addEventListener("message", ({ source, data }: MessageEvent<FrameMessage>) => {
    if (source !== window.parent) return;
    const isFirst = state === undefined;
    state = { ...nest(data.moment.variables), trail: data.moment.trail };
    if (isFirst) start(data.minimap);
    window.dispatchEvent(new Event("state-change"));
  });
}
