/** What the player has found of a tale. Unlike the fog, it outlasts an undo and a restart. */

import type { Shelf } from "../notes";
import type { Visit } from "../whereabouts";
import type { World } from "../world";

/** A passage that the player came to, and the one that they came from. At the start that is "". */
export type Find = [from: string, to: string];

export class Finds {
  onForget: (() => void) | undefined;
  /** By their JSON. They last until the page is closed even if the browser refuses storage. */
  private readonly finds = new Map<string, Find>();

  constructor(private readonly shelf: Shelf) {
    this.load();
  }

  all(): Find[] {
    return [...this.finds.values()];
  }

  add(finds: Find[]): void {
    if (finds.every((find) => this.finds.has(JSON.stringify(find)))) return;
    // The story may be open in another tab too.
    this.load();
    this.remember(finds);
    this.save();
  }

  forget(): void {
    this.finds.clear();
    this.save();
    this.onForget?.();
  }

  private remember(finds: Find[]): void {
    for (const [from, to] of finds) this.finds.set(JSON.stringify([from, to]), [from, to]);
  }

  private load(): void {
    try {
      this.remember(JSON.parse(this.shelf.load() as string) as Find[]);
    } catch {
      // Nothing is stored, or nothing that can be read.
    }
  }

  private save(): void {
    try {
      this.shelf.save(JSON.stringify(this.all()));
    } catch {
      // See `finds`.
    }
  }
}

/** The steps of a trail between the passages that are on a chart or are endings. */
export function findsAlong(world: World, trail: readonly Visit[]): Find[] {
  const isKept = (passage: string): boolean =>
    world.endings.has(passage) ||
    (world.whereabouts.get(passage) ?? []).some(({ map }) => world.maps[map]?.style === "chart");
  const passages = trail.map((visit) => visit.passage).filter(isKept);
  return passages.map((passage, index) => [passages[index - 1] ?? "", passage]);
}
