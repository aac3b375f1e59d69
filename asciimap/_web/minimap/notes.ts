/**
 * What a story's history does not say, such as that a passage turned the player away.
 *
 * The notes are the text of one story variable. So each playthrough has its own, and they are
 * saved, loaded, undone and restarted with it. Most moves need none, and then it is not written.
 */

import type { Address } from "./presence";
import type { Visit } from "./whereabouts";

export const NOTES_VARIABLE = "asciimapNotes";

export interface VisitNotes {
  /** The passage sent the player on by itself, as it was being shown. */
  wasCutShort?: boolean | undefined;
  /** The player set out for it through a lock that was shut. */
  wasLockedOut?: boolean | undefined;
  /** The player came by a jump on the map, and so by ways that were already open. */
  wasJumpedTo?: boolean | undefined;
  /** The label of the link that they came by, where another to this passage takes other ways. */
  cameBy?: string | undefined;
  /** Where the variable of `player at` put them, which is not where the passage takes place. */
  wasAt?: Address | undefined;
}

/** A move that is not in the trail. With no start, it was no walk. */
export type Move = [to: Address, from?: Address];

interface Book {
  /** By a hash of the trail up to and with the visit. */
  visits: Record<string, VisitNotes | undefined>;
  moves: Move[];
}

/** Where the notes are kept. */
export interface Shelf {
  load(): unknown;
  save(text: string): void;
}

/** The kinds that a browser's local storage may hold, where the minimap once kept its notes. */
const OLD_KINDS = ["wasCutShort", "wasJumpedTo"] as const;

export class Notes {
  /** The name of the passage that each old note is about, by its kind and the trail before it. */
  private readonly oldNotes: ReadonlyMap<string, string>;

  constructor(
    private readonly shelf: Shelf,
    loadOldNotes: () => string | null,
  ) {
    try {
      this.oldNotes = new Map(JSON.parse(loadOldNotes() ?? "[]") as [string, string][]);
    } catch {
      // A browser may refuse storage.
      this.oldNotes = new Map();
    }
  }

  /** Changes the notes on the visit to `passage` that follows `before`. Undefined takes one back. */
  set(before: readonly Visit[], passage: string, changes: VisitNotes): void {
    const book = this.read();
    const hash = before.reduce(extendHash, 0);
    const old = this.oldNotesOn(hash, passage);
    const key = extendHash(hash, { passage });
    const notes = { ...(book.visits[key] ?? old), ...changes };
    // Even an empty entry is kept if it overrules an old note, which may be another playthrough's.
    book.visits[key] = old || Object.values(notes).some(Boolean) ? notes : undefined;
    this.write(book);
  }

  /** The trail, with what is noted of each visit. */
  annotate(trail: Visit[]): Visit[] {
    const { visits } = this.read();
    if (this.oldNotes.size + Object.keys(visits).length === 0) return trail;
    let hash = 0;
    return trail.map((visit) => {
      const old = this.oldNotesOn(hash, visit.passage);
      hash = extendHash(hash, visit);
      return { ...visit, notes: visits[hash] ?? old ?? {} };
    });
  }

  moves(): Move[] {
    return this.read().moves;
  }

  /** Each move is kept once, so that the notes grow with the map and not with the game. */
  addMove(move: Move): void {
    const book = this.read();
    if (book.moves.some((other) => JSON.stringify(other) === JSON.stringify(move))) return;
    this.write({ ...book, moves: [...book.moves, move] });
  }

  private oldNotesOn(hash: number, passage: string): VisitNotes | undefined {
    const kinds = OLD_KINDS.filter((kind) => this.oldNotes.get(`${kind} ${hash}`) === passage);
    return kinds.length > 0 ? Object.fromEntries(kinds.map((kind) => [kind, true])) : undefined;
  }

  private read(): Book {
    const text = this.text();
    return text ? (JSON.parse(text) as Book) : { visits: {}, moves: [] };
  }

  private write(book: Book): void {
    const isEmpty = book.moves.length === 0 && !Object.values(book.visits).some(Boolean);
    const text = isEmpty ? "" : JSON.stringify(book);
    if (text !== this.text()) this.shelf.save(text);
  }

  private text(): string {
    const value = this.shelf.load();
    return typeof value === "string" ? value : "";
  }
}

/** The 32-bit FNV-1a hash, continued over one more name. */
function extendHash(hash: number, { passage }: Visit): number {
  for (const character of `${passage}\n`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  }
  return hash;
}
