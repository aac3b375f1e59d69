/** Plays a finding's walk on the map, one passage at a time and from floor to floor. */

import type { Editor } from "../editor";
import type { Cell, WalkStep } from "../protocol";
import { Watched } from "../watched";

/** In milliseconds. A long walk goes faster, so that it ends in about this time. */
const SLOWEST_STEP = 700;
const FASTEST_STEP = 150;
const WHOLE_WALK = 10_000;

export interface WalkProgress {
  /** The steps so far. */
  taken: WalkStep[];
  length: number;
}

export class Walk {
  /** It stays at the last step, until the author does something else. */
  readonly progress = new Watched<WalkProgress | null>(null);
  private playing: WalkStep[] | null = null;

  /** `reveal` brings a cell into sight. */
  constructor(
    private readonly editor: Editor,
    private readonly reveal: (cell: Cell) => void,
  ) {
    editor.session.state.watch((state, previous) => {
      if (state.revision !== previous.revision) this.stop();
    });
  }

  async play(walk: WalkStep[]): Promise<void> {
    const steps = [...walk];
    this.playing = steps;
    const pause = Math.max(FASTEST_STEP, Math.min(SLOWEST_STEP, WHOLE_WALK / steps.length));
    for (const [index, { map, cell }] of steps.entries()) {
      if (this.playing === steps && map !== null && map !== this.editor.map?.name) {
        await this.editor.session.request({ type: "open", map });
      }
      if (this.playing !== steps) return;
      this.progress.set({ taken: steps.slice(0, index + 1), length: steps.length });
      if (cell) this.reveal(cell);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  stop(): void {
    this.playing = null;
    this.progress.set(null);
  }
}

/** Such as "Step 3 of 5: Hall → Kitchen → Cellar". */
export function describeWalk({ taken, length }: WalkProgress): string {
  const recent = taken.slice(-3).map(({ passage }) => passage);
  return `Step ${taken.length} of ${length}: ${taken.length > 3 ? "… → " : ""}${recent.join(" → ")}`;
}
